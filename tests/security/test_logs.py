import logging

import pytest

from config.log_filters import Discreet


@pytest.mark.parametrize(
    ("text", "logged"),
    [
        ("/accounts/password/reset/key/1-cx9a-0f3e/", "/accounts/password/reset/key/***/"),
        ("/accounts/confirm-email/MQ:1tX:a_b/", "/accounts/confirm-email/***/"),
        ("'/notices/stop/1:a-b/'", "'/notices/stop/***/'"),
        ("/ws/matches/k3Vq9TzA2mXp/", "/ws/matches/k3Vq***/"),
        ("no such action cover:7h", "no such action cover:***"),
        (f"seed {'0a' * 32}", "seed ***"),
        ("DETAIL:  Failing row contains (3, 7h)", "DETAIL: ***"),
        ("/api/v1/me/matches/ failed", "/api/v1/me/matches/ failed"),
    ],
)
def test_secrets_are_masked_in_messages_and_in_tracebacks(text, logged):
    record = logging.makeLogRecord({"msg": text, "exc_info": (ValueError, ValueError(text), None)})
    assert Discreet().format(record) == f"{logged}\nValueError: {logged}"


def test_the_log_is_written_with_it():
    assert any(isinstance(handler.formatter, Discreet) for handler in logging.getLogger().handlers)
