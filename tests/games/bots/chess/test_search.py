from random import Random

import pytest
from chess import Board

from benchmarks.arena.runner import level, play
from games.bots.chess import LEVELS, choose_built_in
from games.bots.chess.evaluation import evaluate
from games.bots.deepening import Level
from games.engines import resolve
from tests.games.bots.situations import situation


def choice(*position, **how):
    return choose_built_in(situation("chess", *position, **how), Random(0))


@pytest.fixture
def small_budget(monkeypatch):
    monkeypatch.setitem(LEVELS, 3, Level(nodes=3_000))


@pytest.mark.parametrize("number", [2, 3])
def test_it_mates_in_one(number):
    assert choice("6k1/5ppp/8/8/8/8/8/R3K3 w", level=number) == "a1a8"


def test_it_gives_up_the_queen_to_mate_in_two():
    assert choice("r6k/6pp/7N/8/8/1Q6/8/6K1 w") == "b3g8"


def test_it_sees_the_recapture_beyond_its_depth(monkeypatch):
    monkeypatch.setitem(LEVELS, 3, Level(nodes=1_000, depth=1))
    assert choice("4k3/8/4p3/3p4/p7/8/8/3QK3 w") == "d1a4"


def test_a_side_that_is_losing_repeats_the_position(small_budget):
    assert choice("6k1/8/8/8/8/8/QR6/K7 b", "g8h8 a2a3 h8h7 a3a2 h7h8 a2a3 h8h7 a3a4 h7h6 a4a3") == "h6h7"


def test_it_knows_that_a_house_pawn_cannot_block_by_promoting():
    assert choice("K7/RP6/8/8/7k/6r1/RN6/QNBB4 b", rules="house") == "g3g8"


@pytest.mark.slow
@pytest.mark.parametrize("position", ["8/8/8/4k3/8/8/8/KQ6 w", "8/8/8/4k3/8/8/8/KR6 w"])
def test_it_mates_a_bare_king(position):
    seated = [level(3, choose_built_in), level(2, choose_built_in)]
    assert play(resolve("chess", position=position), seated, "1") == (0,)


@pytest.mark.parametrize(
    "fen", ["r1bqk2r/pp3ppp/2n2n2/3P4/1b6/2N5/PP3PPP/R1BQKBNR w - - 0 1", "8/8/8/4k3/8/8/8/KR6 b - - 0 1"]
)
def test_the_evaluation_favours_neither_colour(fen):
    assert abs(evaluate(Board(fen)) - evaluate(Board(fen).mirror())) <= 1
