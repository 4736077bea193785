"""Reading a long log gives what playing it gave, and takes one step of the engine for each move."""

import json
import random
from dataclasses import replace

import pytest

from games.engines import begin
from matches.api import replays
from matches.core import play as module
from matches.core.play import ACCEPT_TAKEBACK, OFFER_TAKEBACK, Line, Play, in_force
from matches.play import snapshots


@pytest.fixture(autouse=True)
def close_marks(monkeypatch):
    monkeypatch.setattr(module, "MARK_EVERY", 3)


def dithered(start, seed):
    """Each play on the way through a game in which either side often takes back, even twice running."""
    chance, plays = random.Random(seed), [start]

    def add(seat, action):
        seq = len(plays[-1].log)
        plays.append(plays[-1].after(Line(seq, seat, action, seq, "player", 0)))

    while len(plays) < 120 and not (play := plays[-1]).state.outcome:
        if play.has_moved(asker := chance.randrange(2)) and chance.random() < 0.25:
            add(asker, OFFER_TAKEBACK)
            add(1 - asker, ACCEPT_TAKEBACK)
        else:
            (seat,) = play.state.to_act
            add(seat, chance.choice(play.state.legal(seat)))
    return plays


def essence(play):
    views = [state.view(None) for state in (play.state, *play.marks)]
    return replace(play, state=None, marks=()), views


@pytest.mark.parametrize("seed", range(4))
def test_a_log_read_from_any_point_gives_the_play_that_wrote_it(seated, seed):
    plays = dithered(seated(("chess", "draughts")[seed % 2]).table.play, seed)
    end = plays[-1]
    for known in plays[::7]:
        assert essence(known.after_all(end.log[len(known.log) :])) == essence(end)
    assert tuple(in_force(end.log)) == end.moves
    state = begin(end.setup, None)
    for ply, move in enumerate(end.moves):
        assert end.state_at(ply).view(None) == state.view(None)
        state = state.apply(move.seat, move.action)
    assert end.state.view(None) == state.view(None)


def test_takebacks_cost_a_reader_no_steps(seated, monkeypatch):
    end = dithered(seated("chess").table.play, 0)[-1]
    steps, kind = [], type(end.state)
    apply = kind.apply
    monkeypatch.setattr(kind, "apply", lambda *arguments: steps.append(1) or apply(*arguments))
    Play.start(end.setup).after_all(end.log)
    assert len(steps) == sum(line.action not in module.CONTROLS for line in end.log) > len(end.moves)


@pytest.mark.parametrize("plies", [7, 8, 9])
def test_a_replay_in_pages_or_streamed_has_every_frame(seated, client, monkeypatch, plies):
    monkeypatch.setattr(replays, "PAGE", 4)
    match = seated("chess")
    for action in ["e2e4", "e7e5", "g1f3", "b8c6", "f1b5", "a7a6", "b5a4", "g8f6", "e1g1"][:plies]:
        match.play(action)
    frames, route = list(snapshots.frames(match.table)), f"/api/v1/matches/{match.id}/replay/"
    assert len(frames) == plies + 1
    assert json.loads(client.get(route).getvalue()) == {"frames": frames}
    paged, following = [], f"{route}?cursor=0"
    while following:
        page = client.get(following).json()
        paged, following = paged + page["frames"], page["next"]
    assert paged == frames
    assert client.get(f"{route}?cursor=99").json() == {"frames": [], "next": None}
