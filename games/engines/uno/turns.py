"""The turn actions, and what each does to a round."""

from ..dealing import with_hand, without
from .calls import close_call_window
from .cards import COLOUR, COLOURS, DRAW4, FACE, PENALTY, matches
from .round import Round, Suspect
from .rules import WRONG_CHALLENGE_EXTRA
from .swaps import move_hands, plays_of

OTHER_ACTIONS = {
    "play": ("draw",),
    "stack": ("draw",),
    "challenge": ("draw", "challenge"),
    "drawn": ("pass",),
    "add": ("pass",),
    "colour": tuple(f"colour:{colour}" for colour in COLOURS),
}
"""What each phase allows besides playing a card."""


def turn_actions(round_: Round) -> tuple[str, ...]:
    return (*card_actions(round_, round_.turn), *OTHER_ACTIONS[round_.phase])


def card_actions(round_: Round, seat: int) -> tuple[str, ...]:
    return tuple(play for card in round_.playable_by(seat) for play in plays_of(round_, seat, card))


def jump_in(round_: Round, seat: int) -> Round:
    """The seat seizes the turn, to play the top card's twin."""
    return round_._replace(turn=seat).noting({"type": "jumped", "seat": seat})


def take_turn(round_: Round, action: str) -> Round:
    """Applies one of `turn_actions`."""
    seat = round_.turn
    verb, _, rest = action.partition(":")
    round_ = close_call_window(round_, playing=verb == "play")
    if round_.shown:
        round_ = round_._replace(shown=tuple(entry for entry in round_.shown if entry[0] != seat))
    if verb == "play":
        card, _, named = rest.partition(":")
        return _play(round_, card, named)
    if verb == "draw":
        return _pay(round_) if round_.pending else _draw(round_)
    if verb == "challenge":
        return _challenge(round_)
    if verb == "colour":
        return round_._replace(colour=rest).noting({"type": "colour", "seat": seat, "colour": rest})
    return round_._replace(drawn=None, adding=False).noting({"type": "passed", "seat": seat}).next_turn()


def take_effect(round_: Round) -> Round:
    """The turn moves on from the seat that laid the top card, as that card says."""
    face, two_left = FACE[round_.top], len(round_.in_play) == 2 and round_.turn in round_.in_play
    if face == "reverse":
        round_ = reverse(round_)
    round_ = round_.next_turn()
    if face in PENALTY:
        round_ = round_._replace(pending=round_.pending + PENALTY[face])
        may_answer = round_.suspect or (round_.rules.stacking and not round_.over)
        return round_ if may_answer else _pay(round_)
    if face == "skip" or (face == "reverse" and two_left):
        return round_.noting({"type": "skipped", "seat": round_.turn}).next_turn()
    return round_


def reverse(round_: Round) -> Round:
    direction = -round_.direction
    return round_._replace(direction=direction).noting({"type": "reversed", "direction": direction})


def _play(round_: Round, card: str, named: str) -> Round:
    """`named` is a wild's colour, or the seat that a 7 swaps with."""
    seat, rules, colour = round_.turn, round_.rules, COLOUR[card] or named
    kept = without(round_.hands[seat], card)
    suspect = None
    if card == DRAW4 and rules.draw4 != "free" and kept:
        suspect = Suspect(seat, kept, rules.honest_draw4(kept, round_.top, round_.colour))
    round_ = round_._replace(
        hands=with_hand(round_.hands, seat, kept),
        discards=(*round_.discards, card),
        colour=colour,
        drawn=None,
        adding=False,
        suspect=suspect,
        exposed=seat if len(kept) == 1 and seat not in round_.called else None,
        events=(*round_.events, {"type": "played", "seat": seat, "card": card, "colour": colour}),
    )
    if not kept:
        return _go_out(round_)
    if rules.moves_hands(card):
        return move_hands(round_, named).next_turn()
    if rules.same_number and FACE[card].isdigit() and any(FACE[other] == FACE[card] for other in kept):
        return round_._replace(adding=True)
    return take_effect(round_)


def _go_out(round_: Round) -> Round:
    seat = round_.turn
    round_ = round_._replace(places=(*round_.places, seat), called=round_.called - {seat})
    if round_.rules.play_on:
        round_ = round_.noting({"type": "went_out", "seat": seat, "place": len(round_.places)})
    # The card that ends a round skips nobody, but a last +2 or +4 is still drawn.
    return round_ if round_.over and FACE[round_.top] not in PENALTY else take_effect(round_)


def _draw(round_: Round) -> Round:
    seat = round_.turn
    after = round_.take(seat, round_.draws_to_a_playable() if round_.rules.draw_until_playable else 1, "draw")
    new = after.hands[seat][len(round_.hands[seat]) :]
    if round_.rules.play_drawn and new and matches(new[-1], round_.top, round_.colour):
        return after._replace(drawn=new[-1])
    return after.next_turn()


def _pay(round_: Round, extra: int = 0, why: str = "penalty") -> Round:
    """The seat to act takes all that it owes, and loses its turn."""
    after = round_.take(round_.turn, round_.pending + extra, why)
    return after._replace(pending=0, suspect=None).next_turn()


def _challenge(round_: Round) -> Round:
    seat, suspect = round_.turn, round_.suspect
    assert suspect is not None
    round_ = round_._replace(shown=(*round_.shown, (seat, suspect)))
    bluff = not suspect.honest
    round_ = round_.noting({"type": "challenged", "seat": seat, "target": suspect.seat, "bluff": bluff})
    if bluff:
        return round_.take(suspect.seat, round_.pending, "bluff")._replace(pending=0, suspect=None)
    return _pay(round_, WRONG_CHALLENGE_EXTRA, "wrong_challenge")
