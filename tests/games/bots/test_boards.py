"""What holds for the chess and damas bots alike."""

from dataclasses import replace
from itertools import count
from random import Random

import pytest

from games import bots
from games.bots import chess, deepening, draughts
from games.engines import GAMES
from tests.games.bots.situations import choice, situation

BOARDS = ["chess", "draughts"]


@pytest.fixture(autouse=True)
def small_budgets(monkeypatch):
    monkeypatch.setenv("MESA_STOCKFISH", "off")
    for bot in (chess, draughts):
        monkeypatch.setitem(bot.LEVELS, 3, deepening.Level(nodes=400))


@pytest.mark.parametrize("level", bots.LEVELS)
@pytest.mark.parametrize(
    ("game", "rules"), [(game, rules) for game in BOARDS for rules in GAMES[game].rule_sets]
)
def test_every_level_plays_both_sides_of_every_rule_set(game, rules, level):
    played = []
    for _ in range(8):
        now = situation(game, None, " ".join(played), rules=rules, level=level)
        played.append(bots.choose(now, Random(1)))
        assert played[-1] in now.legal


@pytest.mark.parametrize("game", BOARDS)
def test_a_seed_fixes_the_move_and_seeds_differ(game):
    moves = [choice(game, level=1, seed=seed) for seed in range(6)]
    assert moves == [choice(game, level=1, seed=seed) for seed in range(6)]
    assert len(set(moves)) > 1


@pytest.mark.parametrize(("game", "bot"), [("chess", chess), ("draughts", draughts)])
def test_thinking_stops_when_the_time_is_up(game, bot, monkeypatch):
    ticks = count()
    monkeypatch.setitem(bot.LEVELS, 3, deepening.Level(nodes=20_000))
    monkeypatch.setattr(deepening, "monotonic", lambda: next(ticks))
    now = situation(game, seconds=5)
    assert bots.choose(now, Random(1)) in now.legal
    assert next(ticks) < 15


@pytest.mark.parametrize("game", BOARDS)
def test_off_turn_a_bot_does_nothing(game):
    assert bots.choose(replace(situation(game), seat=1, legal=(), on_turn=False)) is None


def test_with_no_time_left_it_still_glances_at_the_board():
    assert choice("chess", "7k/8/8/8/8/q7/8/RK6 w", seconds=0) == "a1a3"
