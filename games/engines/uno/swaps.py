"""Seven-zero: a 7 swaps two hands, and a 0 passes them all on."""

from .cards import FACE, PLAYS
from .round import Round


def plays_of(round_: Round, seat: int, card: str) -> tuple[str, ...]:
    """The actions that play the card. A 7 that swaps names the other seat, as in `play:red-7:2`."""
    if round_.rules.seven_zero and FACE[card] == "7" and len(round_.hands[seat]) > 1:
        return tuple(f"play:{card}:{other}" for other in round_.in_play if other != seat)
    return PLAYS[card]


def move_hands(round_: Round, named: str) -> Round:
    """After a 0, or a 7 that `named` a seat."""
    if FACE[round_.top] == "0":
        return _pass_on(round_)
    # A last 7 names nobody, but its player may have been fined two cards just before it landed.
    return _swap(round_, int(named)) if named else round_


def _swap(round_: Round, target: int) -> Round:
    seat = round_.turn
    swapped = _given(round_, {seat: target, target: seat})
    return swapped.noting({"type": "swapped", "seat": seat, "target": target})


def _pass_on(round_: Round) -> Round:
    passed = _given(round_, {round_.seat_after(seat): seat for seat in round_.in_play})
    return passed.noting({"type": "rotated", "seat": round_.turn, "direction": round_.direction})


def _given(round_: Round, givers: dict[int, int]) -> Round:
    """Each of these seats gets its giver's hand, and neither owes nor keeps a call for it."""
    hands = tuple(round_.hands[givers.get(seat, seat)] for seat in range(round_.rules.seats))
    return round_._replace(hands=hands, exposed=None, called=round_.called.difference(givers))
