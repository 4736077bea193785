from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from games import bots
from games.bots import catalogue, chess, draughts
from games.bots.deepening import Level
from games.engines import GAMES
from tests.games.bots.situations import choice, situation

RUNGS = [(game, rung) for game, rungs in catalogue.LADDERS.items() for rung in rungs]


@pytest.fixture(autouse=True)
def no_stockfish(monkeypatch):
    monkeypatch.setenv("MESA_STOCKFISH", "off")


def test_each_rung_has_an_id_and_a_face_of_its_own_and_is_rated_above_the_last():
    static = Path(__file__).parents[3] / "static"
    assert len({rung.id for _, rung in RUNGS} - {1, 2, 3, 4}) == len(RUNGS)
    assert len({(static / rung.face).read_text() for _, rung in RUNGS}) == len(RUNGS)
    for rungs in catalogue.LADDERS.values():
        assert all(low.rating < high.rating for low, high in pairwise(rungs))


@pytest.mark.parametrize(("game", "rung"), RUNGS, ids=lambda value: getattr(value, "id", value))
def test_every_rung_plays_every_rule_set_without_its_strong_engine(game, rung):
    for rules in GAMES[game].rule_sets:
        now = situation(game, rules=rules, level=rung.id, seconds=0)
        assert bots.choose(now, Random(1)) in now.legal


def test_a_beginner_grabs_a_defended_pawn_with_the_queen_and_a_better_player_does_not():
    poisoned = "4k3/8/4p3/3p4/8/8/8/3QK3 w"
    assert "d1d5" in {choice("chess", poisoned, level=11, seed=seed) for seed in range(8)}
    assert "d1d5" not in {choice("chess", poisoned, level=16, seed=seed) for seed in range(8)}


def test_even_a_hasty_beginner_sees_mate_in_one(monkeypatch):
    monkeypatch.setitem(chess.LEVELS, 11, Level(nodes=100, depth=1, noise=90, haste=1))
    assert choice("chess", "6k1/5ppp/8/8/8/8/7n/R3K2R w", level=11) == "a1a8"


def test_level_three_varies_its_damas_opening(monkeypatch):
    monkeypatch.setitem(draughts.LEVELS, 3, Level(nodes=500))
    assert len({choice("draughts", seed=seed) for seed in range(10)}) >= 3


def test_the_neighbours_of_a_rung_and_of_a_plain_level():
    first, second, third, *_, last = catalogue.ladder("chess")
    assert catalogue.neighbours("chess", first.id) == (None, second)
    assert catalogue.neighbours("chess", second.id) == (first, third)
    assert catalogue.neighbours("chess", 3) == (last, None)
    assert catalogue.neighbours("uno", 3) == (None, None)


def test_hints_come_from_the_strongest_opponent():
    assert [catalogue.strongest(game) for game in ("chess", "draughts", "uno")] == [3, 29, 3]
