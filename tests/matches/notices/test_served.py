"""The real server, with its chores on their threads."""

import json
import socket
from urllib.request import Request, urlopen

import pytest

from tests.support.browser import PASSWORD
from tests.support.receivers import until
from tests.support.server import PATIENCE, Server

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
