"""The two reckonings that the learned betting goes by: the seat's own, and a spectator's."""

from random import Random
from statistics import fmean

from ..contract import Situation
from .cards import Results, best_card
from .clues import HELD_BACK, gaps
from .playout import Table, result
from .sampling import Hunch, dealer, known_hands
from .signals import signalled

HEFT = (0.0,) * 8 + (0.5, 1.0, 2.0, 2.0, 2.0, 2.0)
"""By strength: how much more a deal counts for each such card that the other side holds."""


def own_odds(situation: Situation, count: int, rng: Random) -> tuple[str | None, Results, float]:
    """`best_card`, and the chance of taking the hand, leaning to deals in which the other side would bet."""
    deal = dealer(situation, known_hands(situation), rng, [*_held_back(situation), *signalled(situation)])
    deals, them = [deal() for _ in range(count)], 1 - situation.seat % 2
    card, results = best_card(situation, deals)
    weights = [1 + sum([HEFT[value] for hand in hands[them::2] for value in hand]) for hands in deals]
    return card, results, fmean(results, weights)


def looks(situation: Situation, count: int, rng: Random) -> float:
    """The side's chance of taking the hand, to someone who sees only the table."""
    table, deal = Table.of(situation.view), dealer(situation, {}, rng, _held_back(situation))
    return fmean([result(table, deal(), situation.seat % 2) for _ in range(count)])


def _held_back(situation: Situation) -> list[Hunch]:
    return [Hunch(gap.seat, gap.strengths, True, HELD_BACK) for gap in gaps(situation.view)]
