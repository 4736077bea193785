"""The Truco bot: it deals the unseen cards many ways, plays each out, and bets on what it finds."""

from random import Random

from ..contract import Situation
from .betting import answer, decide_eleven, wants_to_raise
from .cards import best_card, play_action
from .clues import Clues, NoClues
from .levels import LEVELS
from .playout import Table
from .sampling import imagine_deals


def choose(situation: Situation, rng: Random) -> str | None:
    if len(situation.legal) < 2:
        return next(iter(situation.legal), None)
    level, phase = LEVELS[situation.level], situation.view["phase"]
    clues = Clues(situation, rng) if level.reads else NoClues()
    deals = imagine_deals(situation, level.deals, clues.fit, rng)
    card, results = best_card(situation, deals)
    results = [result + level.optimism * (1 - result) for result in results]
    accepts = map(clues.accepts, deals, results)  # lazy: it is costly, and only a raise needs it
    if phase == "eleven":
        return decide_eleven(situation, results)
    if phase == "answer":
        return answer(situation, accepts, results)
    if "raise" in situation.legal and wants_to_raise(situation, accepts, results, rng):
        return "raise"
    if rng.random() < level.slips and not Table.of(situation.view).partner_is_winning:
        card = rng.choice(situation.view["hand"])
    assert card is not None
    return play_action(situation, card)
