import json

import pytest
from django.core.cache import cache

from accounts.social import blocks


@pytest.fixture
def match(seated, make_user):
    match = seated()
    match.users["spectator"] = make_user()
    match.users["guest"] = make_user(is_guest=True)
    return match


def call(match, who, method, body=None, language="en"):
    url = f"/api/v1/matches/{match.id}/chat/"
    data = json.dumps(body) if body else ""
    return (
        match.client(who).generic(method, url, data, "application/json", HTTP_ACCEPT_LANGUAGE=language).data
    )


def say(match, who, **said):
    return call(match, who, "POST", said)


def heard(match, who, **options):
    return [message["text"] for message in call(match, who, "GET", **options)["messages"]]


def test_players_and_spectators_do_not_hear_each_other(match):
    say(match, 0, text="oi")
    say(match, "spectator", text="play Qh5", room="players")
    assert (heard(match, 1), heard(match, "guest")) == (["oi"], ["play Qh5"])
    assert call(match, None, "GET")["code"] == "not_authenticated"


def test_a_guest_sends_only_phrases_which_each_reads_in_their_language(match):
    assert say(match, "guest", text="oi")["code"] == "account_required"
    assert say(match, "guest", phrase="good_luck", text="smuggled")["phrase"] == "good_luck"
    assert heard(match, "spectator") == ["Good luck!"]
    assert heard(match, "spectator", language="pt-BR") == ["Boa sorte!"]


def test_the_switch_at_a_table_overrules_the_preference(match):
    say(match, 0, text="oi")
    match.users[1].chat = False
    assert heard(match, 1) == [] and say(match, 1, text="oi")["code"] == "chat_off"
    assert len(call(match, 1, "PUT", {"on": True})["messages"]) == 1
    assert call(match, 0, "PUT", {"on": False}) == {"on": False, "room": "players", "messages": []}


def test_a_block_silences_both_ways_without_showing(match):
    blocks.block(match.users[0], match.users[1])
    say(match, 0, text="a"), say(match, 1, text="b")
    assert (heard(match, 0), heard(match, 1)) == (["a"], ["b"])


def test_text_is_tidied_or_refused_with_its_cause(match):
    assert say(match, 0, text=" <b>é</b>\n\t👨‍👩‍👧\u202e  fim ")["text"] == "<b>é</b> 👨‍👩‍👧 fim"
    assert len(say(match, 0, text="x" * 300)["text"]) == 300
    assert say(match, 0, text="x" * 301)["code"] == "message_too_long"
    assert {say(match, 0, text=text)["code"] for text in ("", " \u200b ", 7, ["oi"], None)} == {
        "empty_message"
    }
    assert {say(match, 0, phrase=phrase)["code"] for phrase in ("nope", [], 7)} == {"unknown_phrase"}


def test_a_flood_is_refused(match, settings, clock):
    cache.clear()
    settings.RATE_LIMITS, settings.LIMITS = True, settings.LIMITS | {"chat": (2, 60)}
    assert [say(match, 0, phrase="oops").get("code") for _ in range(3)] == [None, None, "rate_limited"]
