"""How freely the other side bets, judged from this match's log."""

from itertools import pairwise
from typing import NamedTuple

from ..contract import Situation

GOOD_HAND_SHARE = 0.4
"""About how often a side holds cards worth a bet. Whatever it bets beyond that, it bets on poor ones."""
BEST_HAND_SHARE = 0.15


class Habits(NamedTuple):
    accepts: float
    """The chance that the other side accepts a raise with poor cards."""
    bluffs: float
    """The chance that it raises with them."""
    stays: float
    """The chance that it accepts with what look like good cards."""
    raises_back: float = 0.02
    """The chance that it raises back with anything but the best."""


def read_habits(situation: Situation) -> Habits:
    side = situation.seat % 2
    turns = (entry for entry in situation.log if not entry[1].startswith("signal"))
    theirs = [(before, action) for (_, before), (seat, action) in pairwise(turns) if seat % 2 != side]
    answers = [action for before, action in theirs if before == "raise"]
    raises = sum(action == "raise" and before != "raise" for before, action in theirs)
    accepting = _rate(len(answers) - answers.count("run"), len(answers))
    return Habits(
        accepts=_with_poor_cards(accepting),
        bluffs=_with_poor_cards(_rate(raises, situation.view["hand_number"])),
        stays=min(accepting / GOOD_HAND_SHARE, 1),
        raises_back=max(0.02, answers.count("raise") / (len(answers) + 2) - BEST_HAND_SHARE),
    )


def _rate(bets: int, chances: int) -> float:
    # Two imagined chances keep the first hand from deciding everything.
    return (bets + 1.1) / (chances + 2)


def _with_poor_cards(rate: float) -> float:
    return max(0.06, (rate - GOOD_HAND_SHARE) / (1 - GOOD_HAND_SHARE))
