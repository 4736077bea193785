import pytest

from games.bots.deepening import Level
from games.bots.draughts import LEVELS
from games.bots.draughts.evaluation import evaluate
from games.engines.draughts import START, read_fen
from tests.games.bots.situations import choice

THERE_AND_BACK = "c1-d2 f8-e7 d2-c1 e7-f8 "


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    monkeypatch.setitem(LEVELS, 3, Level(nodes=3_000))


@pytest.mark.parametrize("rules", ["brazilian", "house"])
def test_it_gives_one_man_to_take_three(rules):
    # a3-b4 a5xc3 b2xd4xf6xh8
    assert choice("draughts", "W:Wa1,a3,b2,c1,e1,g1,g3:Ba5,a7,b8,d8,e5,g7,h6", rules=rules) == "a3-b4"


def test_it_shuts_the_last_man_in():
    assert choice("draughts", "W:Wf2,h2,a1:Bh4") == "h2-g3"


def test_a_side_that_is_losing_repeats_the_position():
    losing = "W:WKc1,Kg1,a3,h2,h4,a5:BKf8"
    assert choice("draughts", losing, THERE_AND_BACK + "c1-d2 f8-e7 d2-c1") == "e7-f8"


def test_under_house_rules_the_side_with_more_pieces_runs_the_count_out():
    played = THERE_AND_BACK * 9 + "c1-d2 f8-e7"
    assert choice("draughts", "W:WKc1,a1:BKf8", played, rules="house").startswith("d2-")


def test_under_house_rules_the_side_with_fewer_moves_a_man_to_restart_the_count():
    played = THERE_AND_BACK * 9 + "c1-d2 f8-e7 d2-c1"
    assert choice("draughts", "W:WKc1,a1,g1:BKf8,b8", played, rules="house").startswith("b8-")


@pytest.mark.parametrize(
    ("position", "turned"),
    [
        (START, "B" + START[1:]),
        ("W:Wa1,c3,f6,Kg1:Bb8,a5", "B:Wg1,h4:Bh8,f6,c3,Kb8"),
        ("B:Wb6:Bh6", "W:Wa3:Bg3"),
    ],
)
def test_the_evaluation_favours_neither_colour(position, turned):
    assert abs(evaluate(read_fen(position), False) - evaluate(read_fen(turned), False)) <= 1
