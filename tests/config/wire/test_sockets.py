"""Floods, hoards and junk on sockets, against the real server."""

import json
import random
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.clients import Client, receive, until

PING = '{"type": "ping"}'


def farewell(socket):
    """The last error's code, and the close code."""
    codes = []
    with pytest.raises(ConnectionClosed) as closed:
        until(socket, lambda message: codes.append(message.get("code")))
    return codes[-1], closed.value.rcvd.code


def admitted(stack, client):
    socket = stack.enter_context(client.socket(path="lobby/"))
    with suppress(ConnectionClosed):
        socket.send(PING)
    return receive(socket).get("code", "in")


@pytest.mark.parametrize("message", ["x" * 20_000, ["x" * 6000] * 3], ids=["whole", "in fragments"])
def test_an_oversized_message(site, message):
    with Client(site).socket(path="lobby/") as socket:
        with suppress(ConnectionClosed):
            socket.send(message)
        assert farewell(socket) == ("too_large", 4413)


@pytest.mark.parametrize(
    "send",
    [lambda socket: socket.send(PING), lambda socket: socket.ping(), lambda socket: socket.send([""] * 50)],
    ids=["messages", "pings", "empty fragments"],
)
def test_a_flood(site, send):
    with Client(site).socket(path="lobby/") as socket:
        socket.recv_messages.high = None  # keep reading while we send
        with suppress(ConnectionClosed):
            for _ in range(1000):
                send(socket)
        assert farewell(socket) == ("rate_limited", 4429)


def test_json_depth(site):
    with Client(site).socket(path="lobby/") as socket:
        for depth, wanted in [(99, None), (100, "malformed"), (5000, "malformed")]:
            socket.send('{"type": "ping", "x": ' + "[" * depth + "]" * depth + "}")
            assert receive(socket).get("code") == wanted


def test_sockets_of_a_user_and_of_an_address_are_counted_and_given_back(site):
    for _ in range(2):
        with ExitStack() as stack:
            assert [admitted(stack, site.players[0]) for _ in range(4)] == ["in"] * 3 + ["too_many_sockets"]
            assert [admitted(stack, Client(site)) for _ in range(9)][5::3] == ["in", "too_many_sockets"]


ODD = [None, True, -1, 0, 2**31, 10**400, 1.5, float("nan"), "", "\x00", "\ud800", "é" * 300, [], [[]], {}]
FIELDS = ["seq", "action", "value", "text", "phrase", "on", "lag"]
TYPES = ["act", "act", "looking", "chat", "say", "say", "", "_", "act\x00", "\udfff"]


def junk(rng):
    message = {name: rng.choice([*ODD, 0, "play:"]) for name in rng.sample(FIELDS, rng.randint(1, 6))}
    text = json.dumps({"type": rng.choice(TYPES if rng.random() < 0.9 else ODD), **message})
    cut = rng.randrange(len(text))
    broken = [text[:cut], text[:cut] + rng.choice('{}[]",\\\x00') + text[cut + 1 :], rng.randbytes(9)]
    return text if rng.random() < 0.75 else rng.choice([*broken, f'{{"type": "act", "seq": {"9" * 5000}}}'])


@pytest.mark.parametrize("game", ["chess", "truco", "uno"])
def test_no_junk_closes_a_socket_or_changes_a_match(site, game):
    ana, bia = site.players
    match_id, rng = ana.post("matches/", {"game": game, "seats": 2})["id"], random.Random(game)
    version = bia.post(f"matches/{match_id}/join/")["version"]
    for client in (ana, Client(site)):
        with client.socket(match_id) as socket:
            for _ in range(180):
                socket.send(junk(rng))
            socket.send(PING)
            assert until(socket, lambda message: message["type"] == "pong")["version"] == version
