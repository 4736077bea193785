import pytest

from accounts.signin.shared_devices import IDLE_SECONDS
from tests.support.browser import PASSWORD
from tests.support.classes import browser


@pytest.fixture
def sign_in(make_user):
    make_user("ana")

    def sign_in(client=None, **fields):
        client = client or browser()
        client.post("/accounts/login/", {"login": "ana", "password": PASSWORD, **fields})
        return client

    return sign_in


def poll(client):
    return client.get("/api/v1/me/session/", HTTP_ACCEPT="*/*").status_code


def test_the_cookie_ends_with_the_browser(sign_in, make_user):
    assert sign_in().cookies["sessionid"]["max-age"] == 365 * 24 * 3600
    for client in (browser(), browser(make_user(is_guest=True))):
        cookie = sign_in(client, shared="on").cookies["sessionid"]
        assert (cookie["max-age"], cookie["expires"]) == ("", "")
        assert "no-store" in client.get("/u/ana/")["Cache-Control"]


def test_idleness_ends_it_though_pages_refresh_themselves(sign_in, clock):
    own, idle, reading, playing = sign_in(), *(sign_in(shared="on") for _ in range(3))
    clock.shift(IDLE_SECONDS - 1)
    assert poll(idle) == 200
    reading.get("/learn/")
    playing.post("/api/v1/me/session/", {}, content_type="application/json", HTTP_ACCEPT="*/*")
    clock.shift(2)
    assert [poll(client) for client in (own, idle, reading, playing)] == [200, 401, 200, 200]


def test_a_shared_device_gets_no_push_subscription(sign_in):
    client = sign_in(shared="on")
    assert (
        client.post("/api/v1/me/devices/", {}, content_type="application/json").json()["code"]
        == "shared_device"
    )
    assert "push-switch" not in client.get("/accounts/preferences/").text
