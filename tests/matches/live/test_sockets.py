"""Real sockets to the real server."""

import json
import random
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.clients import Client, receive, until
from tests.support.server import Server


@pytest.fixture(scope="module")
def site():
    with Server(env={"MESA_BOT_PACE": "0", "MESA_STOCKFISH": "off"}) as running:
        yield running


@pytest.fixture(scope="module")
def pair(site):
    return Client.registered(site, "ana"), Client.registered(site, "bia")


def started(pair, **terms):
    """The match's id, and the clients by seat."""
    match_id = pair[0].post("matches/", {"game": "chess", **terms})["id"]
    return match_id, pair[::-1] if pair[1].post(f"matches/{match_id}/join/")["you"] == 0 else pair


def act(socket, seq, action):
    socket.send(json.dumps({"type": "act", "seq": seq, "action": action}))


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        until(socket, lambda message: False)
    return closed.value.rcvd.code


def test_everyone_gets_their_own_snapshot_after_every_change(site, pair):
    match_id, (white, black) = started(pair)
    with ExitStack() as stack:
        sockets = [stack.enter_context(client.socket(match_id)) for client in (white, black, Client(site))]
        assert [receive(socket)["you"] for socket in sockets] == [0, 1, None]
        act(sockets[0], 0, "e2e4")
        assert [len(receive(socket)["legal"]) for socket in sockets] == [0, 20, 0]
        black.post(f"matches/{match_id}/actions/", {"seq": 1, "action": "e7e5"})
        snapshots = [receive(socket) for socket in sockets]
        assert [snapshot["seq"] for snapshot in snapshots] == [2, 2, 2]
        sockets[2].send('{"type": "ping"}')
        assert receive(sockets[2]) == {"type": "pong", "version": snapshots[2]["version"]}


def test_a_resend_on_a_new_socket_is_answered_and_applied_once(pair):
    match_id, (white, _) = started(pair)
    for _ in range(2):
        with white.socket(match_id) as socket:
            receive(socket)
            act(socket, 0, "e2e4")
            assert receive(socket)["seq"] == 1


def test_refusals_leave_the_socket_open(site, pair):
    match_id, (white, _) = started(pair)
    with white.socket(match_id) as socket, Client(site).socket(match_id) as spectator:
        receive(socket), receive(spectator)
        junk = [
            "",
            "[",
            "[]",
            "[" * 5000,
            b"\x00",
            '{"type": 1}',
            '{"type": "act", "seq": true, "action": "e2e4"}',
        ]
        for text in junk:
            socket.send(text)
            assert receive(socket)["code"] == "malformed"
        for action in ("e2e5", "\ud800"):
            act(socket, 0, action)
            error = receive(socket)
            assert (error["type"], error["code"], error["seq"], error["action"]) == (
                "error",
                "illegal_action",
                0,
                action,
            )
        act(spectator, 0, "e2e4")
        assert receive(spectator)["code"] == "not_seated"
        act(socket, 0, "e2e4")
        assert receive(socket)["seq"] == 1


def test_close_codes(site, pair):
    match_id, _ = started(pair)
    with pair[0].socket("missing") as socket:
        assert close_code(socket) == 4404
    with Client(site, token="wrong").socket(match_id) as socket:
        assert close_code(socket) == 4401


def test_a_cookie_counts_only_from_our_own_origin(site, pair):
    match_id, _ = started(pair)
    cookie = {"Cookie": pair[0].session_cookie()}
    with Client(site).socket(match_id, origin=site.url, headers=cookie) as socket:
        assert receive(socket)["you"] is not None
    for origin in (None, "http://127.0.0.1:1", site.url.replace("http", "https"), "null"):
        with Client(site).socket(match_id, origin=origin, headers=cookie) as socket:
            assert close_code(socket) == 4403


def test_revoking_a_token_ends_its_sockets_alone(site, pair):
    match_id, _ = started(pair)
    second = Client.signed_in(site, "ana")
    with second.socket(match_id) as revoked, pair[0].socket(match_id) as kept:
        receive(revoked), receive(kept)
        second.request("DELETE", "tokens/")
        assert close_code(revoked) == 4401
        kept.send('{"type": "ping"}')
        assert receive(kept)["type"] == "pong"


def test_a_live_flag_falls_by_itself(pair):
    match_id, (white, black) = started(pair, clock={"kind": "fischer", "base": 1, "increment": 0})
    white.post(f"matches/{match_id}/actions/", {"seq": 0, "action": "e2e4"})
    black.post(f"matches/{match_id}/actions/", {"seq": 1, "action": "e7e5"})
    with black.socket(match_id) as socket:
        assert until(socket, lambda message: message["outcome"])["outcome"] == {
            "winners": [1],
            "reason": "timeout",
        }


def test_the_lobby_hears_of_a_new_table(site, pair):
    with Client(site).socket(path="lobby/") as socket:
        socket.send('{"type": "ping"}')
        receive(socket)
        pair[0].post("matches/", {"game": "uno"})
        assert receive(socket) == {"type": "lobby"}


def test_a_page_with_no_list_of_tables_hears_only_of_its_own_matches(pair):
    with pair[0].socket(path="lobby/?tables=no") as socket:
        socket.send('{"type": "ping"}')
        receive(socket)
        match_id = pair[0].post("matches/", {"game": "uno"})["id"]
        assert until(socket, lambda message: message["type"] != "notices") == {
            "type": "matches",
            "id": match_id,
        }


@pytest.mark.parametrize(
    ("game", "bots"), [("chess", [1]), ("draughts", [1]), ("truco", [1, 2, 3]), ("uno", [1, 3])]
)
def test_bots_take_their_turns(pair, game, bots):
    opened, rng = (
        pair[0].post("matches/", {"game": game, "seats": len(bots) + 1, "bots": bots}),
        random.Random(0),
    )
    with pair[0].socket(opened["id"]) as socket:
        for _ in range(4):
            turn = until(socket, lambda message: message["outcome"] or message["you"] in message["to_act"])
            if turn["outcome"]:
                break
            act(socket, turn["seq"], rng.choice(turn["legal"]))
    assert "bot" in {row["source"] for row in pair[0].get(f"matches/{opened['id']}/log/")["results"]}


def test_a_hint_is_legal_and_only_against_bots(pair):
    opened = pair[0].post("matches/", {"game": "draughts", "bots": [1]})
    with pair[0].socket(opened["id"]) as socket:
        turn = until(socket, lambda message: message["legal"])
    assert pair[0].get(f"matches/{opened['id']}/hint/")["action"] in turn["legal"]
    match_id, (white, _) = started(pair)
    assert white.get(f"matches/{match_id}/hint/")["code"] == "no_hints"


@pytest.mark.slow
def test_a_bots_turn_survives_a_restart():
    with Server(env={"MESA_BOT_PACE": "600"}) as site:
        ana = Client.registered(site, "ana")
        opened = ana.post("matches/", {"game": "draughts", "bots": [1]})
        if opened["legal"]:
            ana.post(f"matches/{opened['id']}/actions/", {"seq": 0, "action": opened["legal"][0]})
        site.kill()
        site.env["MESA_BOT_PACE"] = "0"
        site.start()
        with ana.socket(opened["id"]) as socket:
            assert until(socket, lambda message: message["legal"])["last"]["source"] == "bot"
