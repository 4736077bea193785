"""The turn actions, and what each does to a round."""

from ..dealing import with_hand, without
from .calls import close_call_window
from .cards import COLOUR, COLOURS, DRAW4, FACE, PENALTY, PLAYS, matches
from .round import Round, Suspect
from .rules import WRONG_CHALLENGE_EXTRA

OTHER_ACTIONS = {
    "play": ("draw",),
    "stack": ("draw",),
    "challenge": ("draw", "challenge"),
    "drawn": ("pass",),
    "colour": tuple(f"colour:{colour}" for colour in COLOURS),
}
"""What each phase allows besides playing a card."""


def turn_actions(round_: Round) -> tuple[str, ...]:
    return (*(play for card in round_.playable() for play in PLAYS[card]), *OTHER_ACTIONS[round_.phase])


def take_turn(round_: Round, action: str) -> Round:
    """Applies one of `turn_actions`."""
    seat = round_.turn
    verb, _, rest = action.partition(":")
    round_ = close_call_window(round_, playing=verb == "play")
    if round_.shown:
        round_ = round_._replace(shown=tuple(entry for entry in round_.shown if entry[0] != seat))
    if verb == "play":
        card, _, named = rest.partition(":")
        return _play(round_, card, named or COLOUR[card])
    if verb == "draw":
        return _pay(round_) if round_.pending else _draw(round_)
    if verb == "challenge":
        return _challenge(round_)
    if verb == "colour":
        return round_._replace(colour=rest).noting({"type": "colour", "seat": seat, "colour": rest})
    return round_._replace(drawn=None).noting({"type": "passed", "seat": seat}).next_turn()


def take_effect(round_: Round) -> Round:
    """The turn moves on from the seat that laid the top card, as that card says."""
    face = FACE[round_.top]
    if face == "reverse":
        round_ = reverse(round_)
    round_ = round_.next_turn()
    if face in PENALTY:
        round_ = round_._replace(pending=round_.pending + PENALTY[face])
        may_answer = round_.suspect or (round_.rules.stacking and all(round_.hands))
        return round_ if may_answer else _pay(round_)
    if face == "skip" or (face == "reverse" and round_.rules.seats == 2):
        return round_.noting({"type": "skipped", "seat": round_.turn}).next_turn()
    return round_


def reverse(round_: Round) -> Round:
    direction = -round_.direction
    return round_._replace(direction=direction).noting({"type": "reversed", "direction": direction})


def _play(round_: Round, card: str, colour: str | None) -> Round:
    seat, rules = round_.turn, round_.rules
    kept = without(round_.hands[seat], card)
    suspect = None
    if card == DRAW4 and rules.draw4 != "free" and kept:
        suspect = Suspect(seat, kept, rules.honest_draw4(kept, round_.top, round_.colour))
    round_ = round_._replace(
        hands=with_hand(round_.hands, seat, kept),
        discards=(*round_.discards, card),
        colour=colour,
        drawn=None,
        suspect=suspect,
        exposed=seat if len(kept) == 1 and seat not in round_.called else None,
        events=(*round_.events, {"type": "played", "seat": seat, "card": card, "colour": colour}),
    )
    # A last card skips nobody, but a last +2 or +4 is still drawn.
    return take_effect(round_) if kept or FACE[card] in PENALTY else round_


def _draw(round_: Round) -> Round:
    seat = round_.turn
    after = round_.take(seat, 1, "draw")
    new = after.hands[seat][len(round_.hands[seat]) :]
    if round_.rules.play_drawn and new and matches(new[0], round_.top, round_.colour):
        return after._replace(drawn=new[0])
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
