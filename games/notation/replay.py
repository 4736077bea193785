"""Plays a score's moves, and says where one fails."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from games.engines.contract import IllegalAction, gettext_noop

from .contract import Line, Reading
from .errors import Unreadable, excerpt

AnyLine = TypeVar("AnyLine", bound=Line)


def replay(line: AnyLine, moves: list[str], action_for: Callable[[AnyLine, str], str]) -> Reading:
    start = line.fen
    actions: list[str] = []
    for move in moves:
        try:
            action = action_for(line, move)
            line.play(action)
        except (Unreadable, IllegalAction) as cause:
            error = cause if isinstance(cause, Unreadable) else illegal(cause)
            error.move, error.ply = line.numbered(excerpt(move)), len(actions)
            raise error from None
        actions.append(action)
    return Reading(tuple(actions), start, line.fen)


def those_that_read(attempts: Iterable[Callable[[], Reading]]) -> list[Reading]:
    """Each way of understanding a score that reads it whole, or the error of the one that got furthest."""
    readings, errors = [], []
    for attempt in attempts:
        try:
            readings.append(attempt())
        except Unreadable as error:
            errors.append(error)
    if not readings:
        raise max(errors, key=lambda error: error.ply)
    return readings


def illegal(because: IllegalAction | None = None) -> Unreadable:
    error = Unreadable("illegal_move", gettext_noop("This move is not legal."))
    error.because = because
    return error


def not_a_move() -> Unreadable:
    return Unreadable("not_a_move", gettext_noop("This is not a move. Put remarks between { and }."))


def ambiguous(choices: list[str]) -> Unreadable:
    message = gettext_noop("This move is ambiguous. Write one of: %(choices)s.")
    return Unreadable("ambiguous_move", message, choices=", ".join(sorted(choices)[:8]))


def other_game(name: str) -> Unreadable:
    message = gettext_noop(
        "This is a game of “%(name)s”. Only standard chess and Brazilian damas can be read."
    )
    return Unreadable("unsupported_variant", message, name=excerpt(name))
