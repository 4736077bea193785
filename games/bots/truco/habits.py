"""How freely the other side bets, judged from this match's log."""

from itertools import pairwise
from typing import NamedTuple

from ..contract import Situation

GOOD_HAND_SHARE = 0.4
"""About how often a side holds cards worth a bet. Whatever it bets beyond that, it bets on poor ones."""


class Habits(NamedTuple):
    """The chance that the other side, with poor cards, accepts a raise or makes one."""

    accepts: float = 0.4
    bluffs: float = 0.3


def read_habits(situation: Situation) -> Habits:
    """Only the top level watches its opponents."""
    if situation.level < 3:
        return Habits()
    side = situation.seat % 2
    theirs = [(before, action) for (_, before), (seat, action) in pairwise(situation.log) if seat % 2 != side]
    answers = [action for before, action in theirs if before == "raise"]
    raises = sum(action == "raise" and before != "raise" for before, action in theirs)
    return Habits(
        accepts=_with_poor_cards(len(answers) - answers.count("run"), len(answers)),
        bluffs=_with_poor_cards(raises, situation.view["hand_number"]),
    )


def _with_poor_cards(bets: int, chances: int) -> float:
    # Three imagined chances keep the first few hands from deciding everything.
    rate = (bets + 1.7) / (chances + 3)
    return max(0.12, (rate - GOOD_HAND_SHARE) / (1 - GOOD_HAND_SHARE))
