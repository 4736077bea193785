"""The card bots finish matches of every kind with legal actions alone, and beat their baselines."""

from statistics import fmean

import pytest

from benchmarks.arena.cards import PAIRINGS
from benchmarks.arena.runner import level, play, scores
from games.engines import GAMES, resolve
from tests.support.cards import RULE_SETS


@pytest.mark.parametrize(("game", "rules"), RULE_SETS)
def test_bots_of_every_level_finish_a_match_at_every_size_of_table(game, rules):
    for seats in GAMES[game].seat_counts:
        setup = resolve(game, rules, seats, {"target": 100} if rules == "official" else {})
        assert play(setup, [level(3 - seat % 3) for seat in range(seats)], f"{rules}:{seats}")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "games", "floor"),
    [
        ("truco-3-plain", 60, 0.55),
        ("truco-3-2", 60, 0.55),
        ("truco-2-1", 200, 0.6),
        ("uno-3-random", 600, 0.65),
        ("uno-3-longest", 600, 0.52),
    ],
)
def test_a_level_beats_its_baseline_and_the_level_below(name, games, floor):
    assert fmean(scores(PAIRINGS[name], games, seed=7)) >= floor
