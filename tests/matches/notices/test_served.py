"""The real server, with its chores on their threads."""

import json
import socket
import ssl
from urllib.request import Request, urlopen

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.support.browser import PASSWORD
from tests.support.clients import Client
from tests.support.receivers import Mailbox, until
from tests.support.server import PATIENCE, Server
from tests.support.tables import ONE_DAY

CONFIRM = """
from accounts.models import User
from matches.notices import push
for user in User.objects.all():
    user.emailaddress_set.create(email=f"{user.username}@example.org", verified=True, primary=True)
print(push.public_key())
"""


def call(server, route, body=None, token=None):
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Token {token}"} if token else {})
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(f"{server.url}/api/v1/{route}", data, headers), timeout=PATIENCE) as response:
        return json.load(response)


@pytest.mark.slow
def test_a_mail_server_that_never_answers_holds_up_no_move_flag_or_push(push_service):
    silent = socket.create_server(("127.0.0.1", 0))
    silent.settimeout(PATIENCE)
    env = {
        "MESA_EMAIL_URL": f"smtp://127.0.0.1:{silent.getsockname()[1]}",
        "MESA_EMAIL_FROM": "mesa@example.org",
        "MESA_PUSH_SERVICES": push_service.host,
        "SSL_CERT_FILE": str(push_service.certificate),
    }
    with Server(env=env) as server, silent:
        tokens = {}
        for name in ("ana", "bia", "caio", "davi", "edu", "fabi"):  # more than the database has threads
            call(server, "users/", {"username": name, "password": PASSWORD})
            tokens[name] = call(server, "tokens/", {"username": name, "password": PASSWORD})["token"]
        key_elsewhere = server.python(CONFIRM).strip()
        assert call(server, "me/notices/settings/", token=tokens["ana"])["push_key"] == key_elsewhere
        call(server, "me/devices/", push_service.subscription(), tokens["ana"])
        for name in list(tokens)[1:]:
            call(server, "matches/", {"game": "chess", "opponent": name}, tokens["ana"])

        with silent.accept()[0], silent.accept()[0]:
            call(server, "matches/", {"game": "uno", "seats": 2, "opponent": "ana"}, tokens["bia"])
            bullet = {"game": "chess", "clock": {"kind": "fischer", "base": 1, "increment": 0}}
            match = f"matches/{call(server, 'matches/', bullet, tokens['caio'])['id']}/"
            players = call(server, f"{match}join/", {}, tokens["davi"])["players"]
            for seq, action in enumerate(["e2e4", "e7e5"]):
                call(
                    server,
                    f"{match}actions/",
                    {"seq": seq, "action": action},
                    tokens[players[seq]["username"]],
                )
            until(lambda: call(server, match)["outcome"] == {"winners": [1], "reason": "timeout"})
            until(lambda: push_service.requests)
        assert "UNO" in push_service.payloads[0]["title"]
        # Waiting behind the mail would have lasted until the sockets above timed out.
        assert "TimeoutError" not in server.output


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:Requiring AUTH", "ignore:Session.login_data")
@pytest.mark.parametrize("scheme", ["smtp+tls", "smtp+ssl"])
def test_a_move_reaches_a_mailbox_behind_tls_and_a_password_and_a_phone(push_service, scheme):
    mailbox, logins = Mailbox(), []
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(push_service.certificate)

    def check(server, session, envelope, mechanism, given):
        logins.append((given.login, given.password, bool(server.transport.get_extra_info("ssl_object"))))
        return AuthResult(success=True)

    starting = {"tls_context": tls, "require_starttls": True}
    secured = starting if scheme == "smtp+tls" else {"ssl_context": tls, "auth_require_tls": False}
    options = {"authenticator": check, "auth_required": True, "ready_timeout": PATIENCE, **secured}
    smtp = Controller(mailbox, "127.0.0.1", mailbox.port, server_hostname="localhost", **options)
    env = {
        "MESA_EMAIL_URL": f"{scheme}://mesa%40example.org:p%2Fw@127.0.0.1:{mailbox.port}",
        "MESA_EMAIL_FROM": "mesa@example.org",
        "MESA_PUSH_SERVICES": push_service.host,
        "SSL_CERT_FILE": str(push_service.certificate),
    }
    smtp.start()
    try:
        with Server(env=env) as server:
            players = [Client.registered(server, name) for name in ("ana", "bia")]
            server.python(CONFIRM)
            match_id = players[0].post("matches/", {"game": "chess", "clock": ONE_DAY})["id"]
            white, black = players[:: 1 if players[1].post(f"matches/{match_id}/join/")["you"] else -1]
            black.post("me/devices/", push_service.subscription())
            white.post(f"matches/{match_id}/actions/", {"seq": 0, "action": "e2e4"})

            turn = "Xadrez: é a sua vez"
            until(lambda: any(to["To"].startswith(black.name) for to in mailbox.letters))
            until(lambda: turn in [payload["title"] for payload in push_service.payloads])
    finally:
        smtp.stop()
    assert push_service.payloads[-1]["url"] == f"/m/{match_id}/"
    assert white.name in push_service.payloads[-1]["body"]
    assert set(logins) == {(b"mesa@example.org", b"p/w", True)}
