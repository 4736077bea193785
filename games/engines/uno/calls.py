"""Calling UNO, and the price of forgetting to."""

from .round import Round
from .rules import MISSED_CALL_PENALTY

CALLS = frozenset({"uno", "catch"})
CALL_WINDOW = 1.5


def call_actions(round_: Round, seat: int) -> tuple[str, ...]:
    about_to_have_one = len(round_.hands[seat]) == 2 and round_.playable_by(seat)
    may_call = seat == round_.exposed or (about_to_have_one and seat not in round_.called)
    may_catch = round_.rules.missed_call == "caught" and round_.exposed not in (None, seat)
    return (("uno",) if may_call else ()) + (("catch",) if may_catch else ())


def make_call(round_: Round, seat: int, action: str) -> Round:
    """Applies one of `call_actions`."""
    if action == "catch":
        return _punish(round_.noting({"type": "caught", "seat": seat, "target": round_.exposed}), "caught")
    exposed = None if round_.exposed == seat else round_.exposed
    return round_._replace(called=round_.called | {seat}, exposed=exposed).noting(
        {"type": "uno", "seat": seat}
    )


def close_call_window(round_: Round, playing: bool) -> Round:
    """Comes before every turn action: an exposed seat pays or is safe, and a call with no play lapses."""
    player = round_.turn if playing else None
    if lapsed := {seat for seat in round_.called if seat != player and len(round_.hands[seat]) > 1}:
        round_ = round_._replace(called=round_.called - lapsed)
    if round_.exposed is None:
        return round_
    if round_.rules.missed_call == "automatic":
        return _punish(round_, "missed_call")
    return round_._replace(exposed=None)


def _punish(round_: Round, why: str) -> Round:
    assert round_.exposed is not None
    return round_.take(round_.exposed, MISSED_CALL_PENALTY, why)._replace(exposed=None)
