"""A plan is a tree, kept as its lines: their move, your reply, their move, your reply. No I/O."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from games.engines import IllegalAction, State
from matches.core import refusals
from matches.core.clocks import CORRESPONDENCE
from matches.core.table import Table

MOST_LINES = 40
LONGEST_LINE = 30

Line = list[str]


def allowed(table: Table) -> bool:
    return table.terms.pace == CORRESPONDENCE and not table.game.dealt


def labels(state: State, line: Line) -> list[str]:
    """The line as a move list writes it. Refuses one that the rules do not allow."""
    written = []
    for number, action in enumerate(line, 1):
        if not state.to_act:
            raise _illegal(number, "game_over", _("The game would be over before it."))
        try:
            after = state.apply(state.to_act[0], action)
        except IllegalAction as error:
            raise _illegal(number, error.code, refusals.words(error)) from None
        written.append(state.label(action))
        state = after
    return written


def with_line(lines: Sequence[Line], new: Line, own_turn: bool = False) -> list[Line]:
    """Adds a line. A position has one reply, so the lines that reply otherwise give way to it.

    On the owner's turn a line opens with a move that they may make. That one is never played for them.
    """
    lead = int(own_turn)
    if len(new) <= lead or (len(new) - lead) % 2:
        raise Refusal("invalid_plan", _("A line must end with your opponent’s move and your reply to it."))
    if any(line[: len(new)] == new for line in lines):
        return list(lines)
    kept = [
        line for line in lines if line[:lead] != new[:lead] or _parts_on_their_move(line[lead:], new[lead:])
    ]
    if len(kept) >= MOST_LINES:
        raise Refusal(
            "invalid_plan", _("A plan holds up to %(n)d lines. Delete one first.") % {"n": MOST_LINES}
        )
    return sorted([*kept, new])


def after_move(lines: Sequence[Line], action: str) -> list[Line]:
    """What still applies once that move has been played."""
    return [line[1:] for line in lines if line[0] == action and len(line) > 1]


def _parts_on_their_move(one: Line, other: Line) -> bool:
    differing = (index for index, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, 1) % 2 == 0


def _illegal(number: int, reason: str, why: object) -> Refusal:
    detail = _("Move %(number)d of the line cannot be played. %(why)s") % {"number": number, "why": why}
    return refusals.illegal(reason, detail)
