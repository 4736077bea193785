"""Judges a raise, an acceptance or a run. It is given one seat's `Situation`, and so cannot use hindsight."""

from functools import cache
from random import Random
from statistics import fmean
from typing import NamedTuple

from games.bots import Situation
from games.bots.truco.clues import Clues
from games.bots.truco.playout import Table, result
from games.bots.truco.sampling import imagine_deals
from games.bots.truco.signals import signalled
from games.engines.truco.rules import TARGET, Rules

BETS = ("raise", "accept", "run")
DEALS = 300
RAISED_SHARE = 0.3
"""The share of the hands still to come that are taken to be played for a first raise."""
RUN_SHARE = 0.5
"""How often the other side is taken to run from a raise made on poor cards."""


class Judged(NamedTuple):
    best: str
    """One of `BETS`, or `play` for going on without a raise."""
    hand_chance: float
    """Of taking this hand."""
    chance: float
    """Of reaching twelve first, after the bet."""
    lost: float
    reason: str


def judge(situation: Situation, bet: str, rng: Random) -> Judged:
    view, rules, side = situation.view, Rules.of(situation.setup), situation.seat % 2
    ours, theirs = view["score"][side], view["score"][1 - side]
    deals = imagine_deals(situation, DEALS, Clues(situation, rng).fit, rng, list(signalled(situation)))
    table = Table.of(view)
    odds = fmean(result(table, deal, side) for deal in deals)

    def played_for(stake: int, odds: float) -> float:
        won, lost = race(ours + stake, theirs, rules.stakes), race(ours, theirs + stake, rules.stakes)
        return odds * won + (1 - odds) * lost

    if view["phase"] == "play":
        stake, values = view["stake"], {"play": played_for(view["stake"], odds)}
    else:
        stake = view["offer"]["stake"] if view["offer"] else rules.stakes[1]
        values = {"accept": played_for(stake, odds), "run": played_for(view["stake"], 0)}
    if bet == "raise":
        # Those who run are mostly those who would have lost, so the rest are harder to beat.
        running = RUN_SHARE * (1 + odds) / 2
        called = played_for(view["next_stake"], max(0.0, odds - running * odds**0.5) / (1 - running))
        values["raise"] = running * played_for(stake, 1) + (1 - running) * called
    best = max(values, key=values.__getitem__)
    reason = ("value" if odds >= 0.5 else "bluff") if bet == "raise" else bet
    return Judged(best, odds, values[bet], values[best] - values[bet], reason)


@cache
def race(ours: int, theirs: int, stakes: tuple[int, ...]) -> float:
    """The chance of reaching twelve first from this score, between equal sides."""
    if ours >= TARGET or theirs >= TARGET:
        return float(ours >= TARGET)
    return sum(
        share * (race(ours + stake, theirs, stakes) + race(ours, theirs + stake, stakes)) / 2
        for stake, share in zip(stakes, (1 - RAISED_SHARE, RAISED_SHARE), strict=False)
    )
