import os
import time
from dataclasses import replace
from pathlib import Path

import pytest

from games.bots import Situation
from games.bots.pool import Pool
from games.engines import resolve

SITUATION = Situation(resolve("draughts"), 0, {}, ("a3-b4", "c3-d4"), ())


def moody(situation, rng):
    mood = situation.view.get("mood")
    if mood == "crash":
        os._exit(1)
    if mood == "dawdle":
        time.sleep(situation.seconds)
        return situation.legal[0]
    if mood == "hang":
        time.sleep(600)
    return "nonsense" if mood else situation.legal[-1]


@pytest.fixture
def pool(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[3])
    pool = Pool(1, patience=0.5, bot=moody)
    yield pool
    pool.close()


@pytest.mark.parametrize("mood", ["crash", "hang", "babble"])
def test_a_failing_bot_still_moves_and_the_next_one_thinks(pool, mood):
    assert pool.think(SITUATION).result() == "c3-d4"
    assert pool.think(replace(SITUATION, view={"mood": mood})).result() in SITUATION.legal
    assert pool.think(replace(SITUATION, view={"mood": "babble"}, on_turn=False)).result() is None
    assert pool.think(SITUATION).result() == "c3-d4"


def test_a_failing_bot_plays_its_turn_and_sends_no_signal(pool):
    legal = ("signal:zap", "signal:mine", "signal:yours", "play:3c")
    failing = Situation(resolve("truco", None, 4, {"signals": True}), 0, {"mood": "babble"}, legal, ())
    assert {pool.think(failing).result() for _ in range(10)} == {"play:3c"}


@pytest.mark.parametrize("mood", ["crash", "babble", "dawdle"])
def test_a_hint_that_failed_or_was_cut_short_is_no_hint(pool, mood, monkeypatch):
    assert pool.suggest(SITUATION).result() == "c3-d4"
    monkeypatch.setattr("games.bots.pool.HINT_SECONDS", 0.05)
    assert pool.suggest(replace(SITUATION, view={"mood": mood})).result() is None
