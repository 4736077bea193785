"""The Truco bot: it deals the unseen cards many ways, plays each out, and bets on what it finds."""

from random import Random

from ..contract import Situation
from .betting import answer, decide_eleven, wants_to_raise
from .cards import best_card, play_action
from .playout import Table
from .sampling import imagine_deals

SAMPLES = {1: 2, 2: 8, 3: 96}
SLIPS = {1: 0.5, 2: 0.15, 3: 0.0}
"""How often each level plays just any card, unless the trick is its partner's."""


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
    if rng.random() < SLIPS[situation.level] and not Table.of(situation.view).partner_is_winning:
        card = rng.choice(situation.view["hand"])
    assert card is not None
    return play_action(situation, card)
