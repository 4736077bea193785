"""The Truco bot: it deals the unseen cards many ways, plays each out, and bets on what it finds."""

from random import Random

from games.engines.truco.signals import SIGNAL_ACTIONS

from ..contract import Situation
from .betting import answer, decide_eleven, wants_to_raise
from .cards import best_card, play_action
from .clues import Clues, NoClues
from .learned import choose_learned
from .levels import LEVELS
from .playout import Table
from .sampling import imagine_deals
from .signals import signal_to_send, signalled


def choose(situation: Situation, rng: Random) -> str | None:
    if (signal := signal_to_send(situation)) or not situation.on_turn:
        return signal
    turns = [action for action in situation.legal if action not in SIGNAL_ACTIONS]
    if len(turns) < 2:
        return next(iter(turns), None)
    level, phase = LEVELS[situation.level], situation.view["phase"]
    if level.learned:
        return choose_learned(situation, level.deals, rng)
    clues = Clues(situation, rng) if level.reads else NoClues()
    deals = imagine_deals(situation, level.deals, clues.fit, rng, list(signalled(situation)))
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
