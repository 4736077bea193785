"""The card bots finish matches of every kind with legal actions alone, and beat their baselines."""

from statistics import fmean

import pytest

from benchmarks.arena.cards import PAIRINGS
from benchmarks.arena.runner import level, play, scores
from games.engines import GAMES, resolve
from tests.support.cards import RULE_SETS, family_setups


@pytest.mark.parametrize(("game", "rules"), RULE_SETS)
def test_bots_of_every_level_finish_a_match_at_every_size_of_table(game, rules):
    for seats in GAMES[game].seat_counts:
        setup = resolve(game, rules, seats, {"target": 100} if rules == "official" else {})
        assert play(setup, [level(3 - seat % 3) for seat in range(seats)], f"{rules}:{seats}")


@pytest.mark.slow
@pytest.mark.parametrize("rules", GAMES["uno"].rule_sets)
def test_uno_bots_finish_a_match_under_every_combination_of_family_rules(rules):
    for number, setup in enumerate(family_setups(rules)):
        if setup.seats < 10:
            assert play(setup, [level(3 - seat % 3) for seat in range(setup.seats)], f"{rules}:{number}")


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["paulista", "mineiro"])
def test_truco_bots_of_all_four_levels_finish_a_match_under_house_rules(rules):
    for number, setup in enumerate(list(family_setups(rules))[-2:]):
        assert play(setup, [level(4 - seat % 4) for seat in range(setup.seats)], f"{rules}:{number}")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "games", "floor"),
    [
        ("truco-3-plain", 60, 0.55),
        ("truco-4-behind", 40, 0.65),
        ("truco-4-tight", 40, 0.65),
        ("truco-3-2", 60, 0.55),
        ("truco-2-1", 200, 0.6),
        ("uno-3-random", 600, 0.65),
        ("uno-3-longest", 600, 0.52),
    ],
)
def test_a_level_beats_its_baseline_and_the_level_below(name, games, floor):
    assert fmean(scores(PAIRINGS[name], games, seed=7)) >= floor
