"""Why a damas move is not legal."""

import re

from ..contract import IllegalAction, gettext_noop
from .board import SQUARES, Position
from .moves import Move, captures, longest_captures

ACTION = re.compile(r"[a-h][1-8](-[a-h][1-8]|(x[a-h][1-8]){1,12})")


def refusal(position: Position, action: object) -> IllegalAction:
    if not (isinstance(action, str) and ACTION.fullmatch(action)):
        message = gettext_noop("Write a move as c3-d4, or a capture with every landing square, as g1xe3xg5.")
        return IllegalAction("malformed", message)
    own = position.black if position.turn else position.white
    if not SQUARES.get(action[:2], 0) & own:
        return IllegalAction("no_piece", gettext_noop("You have no piece on %(square)s."), square=action[:2])
    longest = longest_captures(position)
    if not longest:
        return IllegalAction("illegal_move", gettext_noop("That piece cannot move there."))
    if meant := [move for move in longest if _is_part_of(action, move)]:
        message = gettext_noop("The route is incomplete. Give every landing square: %(routes)s.")
        return IllegalAction("incomplete_route", message, routes=_listed(meant))
    if any(_is_part_of(action, move) for move in captures(position)):
        message = gettext_noop("You must take as many pieces as you can: %(routes)s.")
        return IllegalAction("longer_capture", message, routes=_listed(longest))
    message = gettext_noop("Capturing is compulsory: %(routes)s.")
    return IllegalAction("capture_required", message, routes=_listed(longest))


def _is_part_of(action: str, move: Move) -> bool:
    """Whether the action is that route, with or without some of its landing squares."""
    origin, *landings = action.split("x")
    ahead = iter(move.path[1:])
    return origin == move.path[0] and all(square in ahead for square in landings)


def _listed(moves: list[Move]) -> str:
    shown = ", ".join(move.action for move in moves[:4])
    return shown + ", …" if moves[4:] else shown
