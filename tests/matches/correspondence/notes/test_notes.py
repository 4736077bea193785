import pytest


@pytest.fixture
def match(seated):
    return seated("chess")


@pytest.fixture
def route(match):
    return f"/api/v1/matches/{match.id}/note/"


def test_only_the_author_reads_a_note(match, route, make_user):
    text = "  Cuidado com o <bispo> 🐴\n\n"
    assert match.client(0).put(route, {"text": text}).json() == {"text": text, "revision": 1}
    match.act(0, "resign")
    assert match.client(0).get(route).json()["text"] == text
    assert match.client(1).get(route).json() == {"text": "", "revision": 0}
    assert match.client(None).get(route).status_code == 401
    match.users["spectator"] = make_user()
    assert match.client("spectator").get(route).json()["code"] == "not_seated"


def test_an_old_device_cannot_overwrite_but_may_resend(match, route):
    client = match.client(0)
    for _ in range(2):
        assert client.put(route, {"text": "phone", "revision": 0}).json()["revision"] == 1
    assert client.put(route, {"text": "laptop", "revision": 0}).json()["code"] == "stale"
    assert client.get(route).json()["text"] == "phone"


def test_bad_notes_are_refused(match, route):
    for body in [
        '{"text": "\\u0000"}',
        '{"text": "\\ud800"}',
        '{"text": []}',
        "{}",
        f'{{"text": "{"x" * 10_001}"}}',
    ]:
        assert match.client(0).put(route, body, content_type="application/json").status_code == 400
