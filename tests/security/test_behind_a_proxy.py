"""A real server with an https address, spoken to as its proxy would."""

from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.clients import Client, receive
from tests.support.server import PATIENCE, Server

SITE = "https://mesa.example.org"
SECURE = {"X-Forwarded-Proto": "https"}

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def site():
    env = {"DJANGO_SETTINGS_MODULE": "tests.config.wire.tight_settings", "MESA_RATE_LIMITS": "on"}
    with Server(env=env | {"MESA_SITE_URL": SITE}) as running:
        yield running


def get(site, path, headers):
    with closing(HTTPConnection("127.0.0.1", site.port, timeout=PATIENCE)) as line:
        line.request("GET", path, headers={"Host": "mesa.example.org", **headers})
        with line.getresponse() as response:
            return response


def test_djangos_deployment_check_is_clean(site):
    assert "no issues" in site.manage("check", "--deploy", "--fail-level", "WARNING")


def test_cookies_are_secure_and_plain_http_is_sent_to_https(site):
    page = get(site, "/accounts/login/", SECURE)
    assert "; Secure" in page.getheader("Set-Cookie")
    assert "max-age=31536000" in page.getheader("Strict-Transport-Security")
    assert "wss://mesa.example.org" in page.getheader("Content-Security-Policy")
    assert get(site, "/lobby/", {"X-Forwarded-Proto": "http"}).getheader("Location") == f"{SITE}/lobby/"


def test_sockets_are_counted_by_the_visitors_address_whatever_they_claim(site):
    def admitted(forwarded):
        headers = SECURE | {"X-Forwarded-For": forwarded}
        socket = stack.enter_context(Client(site).socket(path="lobby/", headers=headers))
        with suppress(ConnectionClosed):
            socket.send('{"type": "ping"}')
        return receive(socket)["type"] == "pong"

    with ExitStack() as stack:
        assert all(admitted(f"198.51.100.{number}, 192.0.2.7") for number in range(12))
        assert not admitted("192.0.2.7")
        assert admitted("192.0.2.8")
