"""Raising, answering and the hand of eleven, each valued by the chance of winning the match."""

from collections.abc import Iterable
from functools import cache
from random import Random
from statistics import fmean

from games.engines.truco.rules import STAKES, TARGET
from games.engines.truco.tricks import hand_winner

from ..contract import Situation
from .cards import Results
from .levels import LEVELS
from .playout import Table
from .sampling import unseen_cards

SURE_ENOUGH = 0.65
"""Below this chance of taking the hand, a raise is a bluff."""
WILD_BLUFF_RATE = 0.04
"""A few bluffs whatever the odds keep the bot hard to read, and show it who runs."""


def decide_eleven(situation: Situation, results: Results) -> str:
    return _accept_or_run(situation, fmean(results), STAKES[situation.setup.rules][1])


def answer(situation: Situation, accepts: Iterable[float], results: Results) -> str:
    odds, offered = fmean(results), situation.view["offer"]["stake"]
    reply = _accept_or_run(situation, odds, offered)
    may_raise = reply == "accept" and "raise" in situation.legal and odds > SURE_ENOUGH
    return "raise" if may_raise and _raise_pays(situation, accepts, results, offered) else reply


def wants_to_raise(situation: Situation, accepts: Iterable[float], results: Results, rng: Random) -> bool:
    view, odds = situation.view, fmean(results)
    if lost_for_all_to_see(situation):
        return False
    if view["stake"] == STAKES[situation.setup.rules][0] and rng.random() < WILD_BLUFF_RATE:
        return True
    # Raising before the first trick gives a good hand away, and there will be another turn.
    if not view["tricks"] and odds > SURE_ENOUGH and rng.random() < 0.7:
        return False
    if odds < SURE_ENOUGH and rng.random() > LEVELS[situation.level].bluffs:
        return False
    return _raise_pays(situation, accepts, results, view["stake"])


def lost_for_all_to_see(situation: Situation) -> bool:
    """The other side has laid a card that nothing left can beat, in a trick that gives it the hand."""
    table, them = Table.of(situation.view), 1 - situation.seat % 2
    if not table.played or table.tied or table.top_seat % 2 != them:
        return False
    best_left = max(unseen_cards(situation, {}))
    at_best = them if best_left < table.top else None
    return best_left <= table.top and hand_winner((*table.tricks, at_best)) == them


def _accept_or_run(situation: Situation, odds: float, stake: int) -> str:
    running = _prospects(situation, 0, situation.view["stake"])
    return "accept" if _prospects(situation, odds, stake) >= running else "run"


def _raise_pays(situation: Situation, accepts: Iterable[float], results: Results, stake: int) -> bool:
    """`accepts` has, for each imagined deal, the chance that the other side would stay in."""
    they_run, raised = _prospects(situation, 1, stake), situation.view["next_stake"]
    won, lost = _prospects(situation, 1, raised), _prospects(situation, 0, raised)
    values = (
        stays * (lost + result * (won - lost)) + (1 - stays) * they_run
        for stays, result in zip(accepts, results, strict=True)
    )
    return fmean(values) > _prospects(situation, fmean(results), stake) + 1e-9


def _prospects(situation: Situation, odds: float, stake: int) -> float:
    """The chance of winning the match, given that of winning this hand for that stake."""
    side, stakes = situation.seat % 2, STAKES[situation.setup.rules][:2]
    ours, theirs = situation.view["score"][side], situation.view["score"][1 - side]
    return odds * _equity(ours + stake, theirs, stakes) + (1 - odds) * _equity(ours, theirs + stake, stakes)


@cache
def _equity(ours: int, theirs: int, stakes: tuple[int, ...]) -> float:
    """The chance of winning from a score, were each hand a coin toss for one of these stakes."""
    if max(ours, theirs) >= TARGET:
        return float(ours >= TARGET)
    tosses = (
        _equity(ours + stake, theirs, stakes) + _equity(ours, theirs + stake, stakes) for stake in stakes
    )
    return sum(tosses) / (2 * len(stakes))
