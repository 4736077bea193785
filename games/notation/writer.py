"""From a game to PGN or PDN that reads back the same."""

import re
import textwrap
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from games.engines.catalogue import GAMES

from .catalogue import NOTATIONS
from .contract import BLACK_WON, DRAWN, WHITE_WON, Line, Record
from .reader import RULES_TAG

_ROSTER = {"Event": "?", "Site": "?", "Date": "????.??.??", "Round": "?", "White": "?", "Black": "?"}
_UNWRITABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_LINE_WIDTH = 79


class Remark(NamedTuple):
    """What is said of one move."""

    glyph: str
    """Such as `?!`."""
    comment: str
    instead: Sequence[str] = ()
    """A line that could have been played in its place."""


def write_game(
    record: Record, remarks: Mapping[int, Remark] | None = None, labels: Sequence[str] | None = None
) -> str:
    """The game as a file, with remarks on moves counted from 0.

    It ends with a blank line, so games can be joined into one file. `labels` are the moves as the engine
    wrote them. Given those and no remarks, the game is not played through.
    """
    notation = NOTATIONS[record.game]
    line = notation.line(record.rules, record.position)
    tags = {**_ROSTER, "Result": "", **record.tags} | {"Result": record.result}
    if record.rules != next(iter(GAMES[record.game].rule_sets)):
        tags[RULES_TAG] = record.rules
    if record.position:
        tags |= {"SetUp": "1", "FEN": line.fen}
    if labels is None or remarks:
        labels, words = _played_through(record, line, remarks or {})
    else:
        words = _numbered(line, labels)
    tags |= notation.own_tags(labels)
    header = "".join(f'[{name} "{_escaped(value)}"]\n' for name, value in tags.items())
    moves = " ".join([*words, record.result])
    return f"{header}\n{textwrap.fill(moves, _LINE_WIDTH, break_on_hyphens=False)}\n\n"


def result_for(winners: Sequence[int]) -> str:
    return (WHITE_WON, BLACK_WON)[winners[0]] if winners else DRAWN


def _numbered(start: Line, labels: Sequence[str]) -> list[str]:
    first, words = start.move_number, [start.numbered(label) for label in labels[:1]]
    for ply, label in enumerate(labels[1:], start.turn + 1):
        words.append(label if ply % 2 else f"{first + ply // 2}. {label}")
    return words


def _played_through(record: Record, line: Line, remarks: Mapping[int, Remark]) -> tuple[list[str], list[str]]:
    """The moves' labels, and the words of the file."""
    labels: list[str] = []
    words: list[str] = []
    for ply, action in enumerate(record.actions):
        label = line.label(action)
        words.append(label if line.turn and ply and ply - 1 not in remarks else line.numbered(label))
        if remark := remarks.get(ply):
            words[-1] += f"{remark.glyph} {{{_UNWRITABLE.sub(' ', remark.comment).replace('}', ')')}}}"
            words += _variation(record, line, remark.instead)
        labels.append(label)
        line.play(action)
    return labels, words


def _variation(record: Record, game: Line, actions: Sequence[str]) -> list[str]:
    """The actions in brackets, numbered on from the game's present move."""
    line, words = NOTATIONS[record.game].line(record.rules, game.fen), list[str]()
    offset = game.move_number - line.move_number  # a damas position carries no move number
    for action in actions:
        number = f"{line.move_number + offset}{'...' if line.turn else '.'} "
        words.append(("" if line.turn and words else number) + line.label(action))
        line.play(action)
    return [f"({' '.join(words)})"] if words else []


def _escaped(value: str) -> str:
    return _UNWRITABLE.sub(" ", value).replace("\\", "\\\\").replace('"', '\\"')
