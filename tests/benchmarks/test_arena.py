import re
from pathlib import Path

import pytest

from benchmarks.arena.__main__ import PAIRINGS
from benchmarks.arena.runner import Pairing, interval, level, scores, summary


def first_legal(situation, rng):
    return situation.legal[0]


def test_the_manual_gives_every_pairing_with_the_games_that_its_command_plays():
    manual = (Path(__file__).parents[2] / "docs/bots.md").read_text()
    rows = re.findall(r"^\| `([\w-]+)` \|.*?\| ([\d,]+) \|", manual, re.MULTILINE)
    assert {name: int(games.replace(",", "")) for name, games in rows} == {
        name: pairing.games for name, pairing in PAIRINGS.items()
    }


def test_the_interval_is_wilsons():
    assert interval([1] * 81 + [0] * 182) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_a_draw_is_half_a_point():
    assert summary([1, 1, 0.5, 0]).startswith("62.5%")


def test_a_bot_against_itself_scores_half_since_each_opening_is_played_from_both_sides():
    results = list(scores(Pairing("draughts", first_legal, first_legal, opening_plies=4), 10, seed=1))
    assert sum(results) == 5
    assert {0, 1} <= set(results)


def test_the_stronger_bot_is_credited_on_either_side():
    assert list(scores(Pairing("draughts", level(2), first_legal), 2, seed=1)) == [1, 1]
