"""The Truco bot: it deals the unseen cards many ways, plays each out, and bets on what it finds."""

from random import Random

from ..contract import Situation
from .betting import answer, decide_eleven, wants_to_raise
from .cards import best_card, play_action
from .sampling import imagine_deals

SAMPLES = {1: 2, 2: 12, 3: 96}


def choose(situation: Situation, rng: Random) -> str | None:
    if len(situation.legal) < 2:
        return next(iter(situation.legal), None)
    phase = situation.view["phase"]
    deals = imagine_deals(situation, SAMPLES[situation.level], rng)
    card, results = best_card(situation, deals)
    if phase == "eleven":
        return decide_eleven(situation, results)
    if phase == "answer":
        return answer(situation, deals, results)
    if "raise" in situation.legal and wants_to_raise(situation, deals, results, rng):
        return "raise"
    assert card is not None
    return play_action(situation, card)
