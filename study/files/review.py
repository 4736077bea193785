"""Positions for the review board. Nothing is stored: the browser says where it is."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.utils.translation import gettext as _

from games.engines import GAMES
from games.engines.catalogue import resolve
from games.notation import NOTATIONS, Line, Record
from study.engine import rules_refusing

Frame = dict[str, Any]


def review(record: Record) -> dict[str, Any]:
    line = NOTATIONS[record.game].line(record.rules, record.position)
    first_move = line.move_number
    frames = [_frame(record.game, line, None), *_frames(record.game, line, record.actions)]
    return {
        "game": record.game,
        "rules": record.rules,
        "tags": record.tags,
        "result": record.result,
        "warning": _(record.warning) if record.warning else None,
        "first_move": first_move,
        "frames": [frame | {"note": record.notes.get(ply, "")} for ply, frame in enumerate(frames)],
    }


def analyse(
    game: str, actions: Sequence[str], rules: str | None = None, position: str | None = None
) -> Frame:
    """The frame after the actions, with each one's label."""
    with rules_refusing():
        line = NOTATIONS[game].line(resolve(game, rules).rules, position)
        moves = [_play(line, action) for action in actions]
    return _frame(game, line, moves[-1] if moves else None) | {"labels": [move["label"] for move in moves]}


def frame_after(game: str, line: Line, action: str | None) -> Frame:
    """Plays the action, if there is one, and describes the position."""
    return _frame(game, line, _play(line, action) if action else None)


def _frames(game: str, line: Line, actions: Sequence[str]) -> Iterator[Frame]:
    for action in actions:
        yield frame_after(game, line, action)


def _play(line: Line, action: str) -> dict[str, Any]:
    move = {"seat": line.turn, "action": action, "label": line.label(action)}
    line.play(action)
    return move


def _frame(game: str, line: Line, last: dict[str, Any] | None) -> Frame:
    legal = line.legal()
    outcome = None if legal else line.outcome()
    return {
        "last": last,
        "turn": line.turn,
        "view": line.view(),
        "legal": legal,
        "ending": _(GAMES[game].reasons[outcome.reason]) if outcome else None,
    }
