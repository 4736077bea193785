import asyncio
import json
from dataclasses import replace

import pytest

from games.engines import GAMES
from matches.live import hub
from matches.live.consumers import TableSocket
from matches.live.identity import Identity
from matches.play.snapshots import seat_snapshot


@pytest.fixture
def table(seated):
    return seated().table


async def all_shown():
    while hub._crowds:
        await asyncio.sleep(0.001)


async def test_a_thousand_spectators_share_one_encoding(table, monkeypatch):
    encoded, sent, encode = [], [], hub.encode
    monkeypatch.setattr(hub, "encode", lambda message: encoded.append(message["you"]) or encode(message))

    async def send(message):
        sent.append(message["text"])

    crowd = {TableSocket() for _ in range(1000)}
    for socket in crowd:
        socket.identity, socket.base_send = Identity("en"), send
    monkeypatch.setattr(hub, "_listeners", {hub.match_topic(table.id): crowd})
    await hub._show([table])
    assert len(sent) == hub.AT_A_TIME  # and then the loop is free for other tables
    await all_shown()
    assert (len(sent), encoded) == (1000, [None])


async def test_spectators_who_have_yet_to_get_one_move_get_the_next_instead(table, monkeypatch):
    crowd, sent = {TableSocket() for _ in range(3 * hub.AT_A_TIME)}, []

    async def send(message):
        sent.append(json.loads(message["text"])["version"] - table.version)

    for socket in crowd:
        socket.identity, socket.base_send = Identity("en"), send
    monkeypatch.setattr(hub, "_listeners", {hub.match_topic(table.id): crowd})
    await hub._show([table, replace(table, version=table.version + 1), table])
    await all_shown()
    assert sent == [0] * hub.AT_A_TIME + [1] * len(crowd)


async def test_the_player_to_act_hears_first_and_spectators_last(table, monkeypatch):
    heard = []

    async def send(message):
        heard.append(json.loads(message["text"])["you"])

    crowd = [TableSocket() for _ in range(4)]
    for socket, user_id in zip(crowd, [None, -1, *(p.user_id for p in reversed(table.players))], strict=True):
        socket.identity, socket.base_send = Identity("en", user_id=user_id), send
    monkeypatch.setattr(hub, "_listeners", {hub.match_topic(table.id): crowd})
    await hub._show([table])
    assert heard == [0, 1, None, None]


@pytest.mark.parametrize("game", GAMES)
def test_each_seat_is_sent_its_own_snapshot(seated, game):
    table = seated(game).table
    frames = hub.Frames(table)
    for seat in (0, None, 1):
        assert json.loads(frames[seat]) == {"type": "snapshot", **seat_snapshot(table, seat)}
