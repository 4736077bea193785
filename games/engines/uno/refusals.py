"""Why an action is refused. No answer depends on a card that the seat cannot see."""

from ..contract import TURN_REFUSALS, IllegalAction, gettext_noop
from .cards import COLOURS, PLAYS, WILDS
from .round import Round
from .standing import Standing
from .turns import OTHER_ACTIONS

TURN_ACTIONS = tuple(action for actions in (*PLAYS.values(), *OTHER_ACTIONS.values()) for action in actions)
SWAPS = tuple(f"play:{colour}-7:{seat}" for colour in COLOURS for seat in range(10))
MESSAGES = {
    **TURN_REFUSALS,
    "unknown_action": gettext_noop("That is not an action in UNO."),
    "already_called": gettext_noop("You have already called UNO."),
    "cannot_call": gettext_noop("Call UNO on your turn, when you hold two cards and can play one."),
    "no_catching": gettext_noop("At this table a missed call is punished automatically."),
    "nobody_to_catch": gettext_noop("There is nobody to catch."),
    "wild_needs_colour": gettext_noop("Name a colour to play a wild."),
    "colour_first": gettext_noop("The first card is a wild: name a colour first."),
    "colour_is_set": gettext_noop("The colour changes only with a card."),
    "nothing_to_challenge": gettext_noop("There is no +4 that you may challenge."),
    "card_not_held": gettext_noop("You do not hold that card."),
    "draw_or_challenge": gettext_noop("Draw four cards, or challenge the +4."),
    "stack_or_draw": gettext_noop("Draw the cards you owe, or stack: a +2 on a +2, or a +4 on either."),
    "drawn_card_only": gettext_noop("Play the card that you have just drawn, or pass."),
    "cannot_pass": gettext_noop("You cannot pass: play a card or draw one."),
    "no_match": gettext_noop("That card matches neither the colour nor the number or symbol on top."),
    "gone_out": gettext_noop("You have played all your cards. The others are playing for places."),
    "cannot_jump": gettext_noop(
        "To jump in you need the very card that is on top: never a wild, and not while cards are owed."
    ),
    "seven_needs_seat": gettext_noop("Name another player who still has cards, to swap hands with."),
    "no_swap": gettext_noop("This 7 swaps no hands, so it names no player."),
    "same_number_only": gettext_noop("Add another card of the same number, or pass."),
}
PHASE_CODES = {
    "add": "same_number_only",
    "challenge": "draw_or_challenge",
    "stack": "stack_or_draw",
    "drawn": "drawn_card_only",
}


def refusal(state: Standing, seat: int, action: str) -> IllegalAction:
    code = "game_over" if state.outcome else _code(state.round, seat, action)
    return IllegalAction(code, MESSAGES[code])


def _code(round_: Round, seat: int, action: str) -> str:
    if seat in round_.places:
        return "gone_out"
    if action == "uno":
        return "already_called" if seat in round_.called else "cannot_call"
    if action == "catch":
        return "nobody_to_catch" if round_.rules.missed_call == "caught" else "no_catching"
    known = action in TURN_ACTIONS or (round_.rules.seven_zero and action in SWAPS)
    verb, card, *_ = (*action.split(":"), "") if known else ("", "")
    seated = seat in round_.in_play
    if seated and verb == "play" and card in round_.playable_by(seat):
        return "seven_needs_seat" if len(round_.hands[seat]) > 1 else "no_swap"
    if seat != round_.turn:
        return "cannot_jump" if seated and verb == "play" and round_.rules.jump_in else "not_your_turn"
    if action in [f"play:{wild}" for wild in WILDS]:
        return "wild_needs_colour"
    return _turn_code(round_, action) if known else "unknown_action"


def _turn_code(round_: Round, action: str) -> str:
    verb, *details = action.split(":")
    if round_.phase == "colour":
        return "colour_first"
    if verb == "colour":
        return "colour_is_set"
    if verb == "challenge":
        return "nothing_to_challenge"
    if verb == "play" and details[0] not in round_.hands[round_.turn]:
        return "card_not_held"
    return PHASE_CODES.get(round_.phase, "cannot_pass" if verb == "pass" else "no_match")
