import pytest

from accounts import limits
from accounts.refusals import Refusal


@pytest.fixture
def clock(settings, monkeypatch):
    settings.RATE_LIMITS, settings.LIMITS = True, {"chat": (2, 60)}
    now = [6015.0]
    monkeypatch.setattr(limits.time, "time", lambda: now[0])
    return now


def test_a_limit_refuses_one_key_until_its_window_ends(clock):
    limits.check("chat", 1)
    limits.check("chat", 1)
    with pytest.raises(Refusal) as refusal:
        limits.check("chat", 1)
    assert (refusal.value.code, refusal.value.extra) == ("rate_limited", {"retry_after": 45})
    limits.check("chat", 2)
    clock[0] += 45
    limits.check("chat", 1)


def test_the_switch_turns_limits_off(clock, settings):
    settings.RATE_LIMITS = False
    for _ in range(5):
        limits.check("chat", 1)


@pytest.mark.parametrize(
    ("peer", "address"),
    [
        ("192.0.2.1", "192.0.2.1"),
        ("::ffff:192.0.2.1", "192.0.2.1"),
        ("2001:db8::1:2", "2001:db8::"),
        ("", ""),
    ],
)
def test_the_address_is_the_peers_whatever_headers_say(rf, peer, address):
    assert limits.client_address(rf.get("/", REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR="192.0.2.9")) == address


def test_a_page_shows_a_refusal_with_its_status(client, make_user, monkeypatch):
    def refuse(user):
        raise limits.too_many(90)

    client.force_login(make_user())
    monkeypatch.setattr("accounts.views.is_mfa_enabled", refuse)
    answer = client.get("/accounts/")
    assert answer.status_code == 429
    assert "Try again in 2 minutes." in answer.text
