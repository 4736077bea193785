from urllib.parse import urlencode
from urllib.request import Request, urlopen

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.clients import Client, receive, until
from tests.support.server import PATIENCE


def test_a_ban_from_the_queue_closes_the_players_socket_and_token(server):
    moderator, bully = (Client.registered(server, name) for name in ("moderadora", "encrenqueiro"))
    server.python(
        "from accounts.models import User;"
        "User.objects.filter(username='moderadora').update(is_staff=True, is_superuser=True)"
    )
    report = moderator.post("reports/", {"username": bully.name, "reason": "abuse"})["id"]
    csrf = "c" * 32
    ban = Request(
        f"{server.url}/admin/reports/report/{report}/change/",
        urlencode({"_ban": 1, "csrfmiddlewaretoken": csrf}).encode(),
        {"Cookie": f"{moderator.session_cookie()}; csrftoken={csrf}"},
    )
    match_id = bully.post("matches/", {"game": "chess"})["id"]
    with bully.socket(match_id) as socket:
        receive(socket)
        urlopen(ban, timeout=PATIENCE).close()
        told = until(socket, lambda message: message["type"] == "error")
        with pytest.raises(ConnectionClosed) as closed:
            until(socket, lambda message: False)
    assert (told["code"], told["detail"]) == ("signed_out", "A moderação fechou a sua conta.")
    assert closed.value.rcvd.code == 4401
    assert "code" in bully.get("me/matches/")
    assert moderator.get(f"matches/{match_id}/")["status"] == "aborted"
