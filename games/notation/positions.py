"""A chess position as files and other programs write it, made into one that the engine takes."""

import re
from typing import NamedTuple

import chess

from games.engines.contract import gettext_noop

# What EPD puts after the position: `bm Qb8#; id "mate in one";`
_OPERATIONS = re.compile(r" ?;.*| (?:[a-z]{2}\w*|c\d)\b(?=[^;]*;).*| (?:bm|am|dm|id|pv|ce|c0) .*")
_FIELDS = re.compile(
    r"(?P<men>[^ ]+?)/?(?: (?P<turn>[wbWB]))?(?: (?P<castling>-|[KQkqAHah]{1,4}))?"
    r"(?: (?P<passed>-|[a-hA-H][1-8]))?(?P<counts>(?: \d+){0,2})(?: -){0,2}"
)
# Shredder's FEN names each rook by its file.
_ROOKS = str.maketrans("HAha", "KQkq")


class Position(NamedTuple):
    fen: str
    warning: str | None = None


def tidy(written: str) -> Position:
    """What cannot be made out is left as it is, for the engine to refuse with the cause."""
    fields = _FIELDS.fullmatch(_OPERATIONS.sub("", written[:1000].replace("_", " "), count=1))
    if not fields:
        return Position(written)
    turn, castling = (fields["turn"] or "w").lower(), (fields["castling"] or "-").translate(_ROOKS)
    fen = f"{fields['men']} {turn} {castling} {(fields['passed'] or '-').lower()}{fields['counts']}"
    try:
        board = chess.Board(fen)
    except ValueError:
        return Position(fen)
    if not board.status() & (chess.STATUS_BAD_CASTLING_RIGHTS | chess.STATUS_INVALID_EP_SQUARE):
        return Position(fen)
    # Board editors leave these fields as they were before the pieces were moved.
    if board.status() & chess.STATUS_INVALID_EP_SQUARE:
        board.ep_square = None
    board.castling_rights = board.clean_castling_rights()
    warning = gettext_noop(
        "The FEN allows castling or en passant that its pieces do not. Those rights were dropped."
    )
    return Position(board.fen(), warning)
