"""Why an action is refused. No answer depends on a card that the seat cannot see."""

from ..contract import TURN_REFUSALS, IllegalAction, gettext_noop
from .cards import RANKS, deck
from .signals import SIGNAL_ACTIONS
from .standing import Standing

ACTIONS = (
    *(f"{verb}:{card}" for verb in ("play", "cover") for card in deck(RANKS)),
    *("play:blind", "raise", "accept", "run"),
    *SIGNAL_ACTIONS,
)
MESSAGES = {
    **TURN_REFUSALS,
    "unknown_action": gettext_noop("That is not an action in Truco."),
    "no_raising": gettext_noop("Nobody may raise when a side is one hand from winning."),
    "raised_last": gettext_noop("Your side made the last raise, so only the other side may raise now."),
    "highest_stake": gettext_noop("A hand cannot be worth more than 12."),
    "nothing_to_answer": gettext_noop("There is no raise to answer."),
    "answer_first": gettext_noop("Answer the raise before playing a card."),
    "decide_first": gettext_noop("First decide whether to play this hand or run."),
    "blind_hand": gettext_noop("This hand is played blind: turn your next card."),
    "not_blind": gettext_noop("This hand is not played blind: choose a card."),
    "cover_too_early": gettext_noop("A card may be played face down only from the second trick on."),
    "card_not_held": gettext_noop("You do not hold that card."),
    "no_signals": gettext_noop("This table plays without signals."),
    "blind_signal": gettext_noop("Nobody has seen a card of this hand, so there is nothing to signal."),
    "no_signals_left": gettext_noop("You have made your three signals in this hand."),
}


def refusal(state: Standing, seat: int, action: str) -> IllegalAction:
    code = _code(state, seat, action)
    return IllegalAction(code, MESSAGES[code])


def _code(state: Standing, seat: int, action: str) -> str:
    if state.outcome:
        return "game_over"
    if action in SIGNAL_ACTIONS and seat in range(state.rules.seats):
        return _signal_code(state)
    if seat not in state.to_act:
        return "not_your_turn"
    if action not in ACTIONS:
        return "unknown_action"
    if action in ("accept", "run"):
        return "nothing_to_answer"
    return _raise_code(state, seat) if action == "raise" else _card_code(state, action)


def _signal_code(state: Standing) -> str:
    if not state.rules.signals:
        return "no_signals"
    return "blind_signal" if state.hand.blind else "no_signals_left"


def _raise_code(state: Standing, seat: int) -> str:
    if max(state.score) >= state.rules.brink:
        return "no_raising"
    return "raised_last" if state.hand.raised_by == seat % 2 else "highest_stake"


def _card_code(state: Standing, action: str) -> str:
    hand = state.hand
    if hand.phase != "play":
        return "answer_first" if hand.offer else "decide_first"
    if hand.blind:
        return "blind_hand"
    if action == "play:blind":
        return "not_blind"
    return "cover_too_early" if action.startswith("cover:") and not hand.tricks else "card_not_held"
