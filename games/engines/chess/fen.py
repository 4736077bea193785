"""Positions as text. A starting one that cannot be played is refused with the reason."""

import re
from functools import cache, lru_cache

import chess

from ..contract import InvalidSetup, gettext_noop

START = chess.STARTING_FEN
CASTLING = {"K": chess.BB_H1, "Q": chess.BB_A1, "k": chess.BB_H8, "q": chess.BB_A8}

# Narrower than python-chess, which also reads the marks of Chess960 and crazyhouse.
FEN = re.compile(r"[1-8pnbrqkPNBRQK/]+( [wb]( (-|[KQkq]{1,4})( (-|[a-h][1-8])( [0-9]{1,4}){0,2})?)?)?")

FAULTS = {
    chess.STATUS_NO_WHITE_KING | chess.STATUS_NO_BLACK_KING | chess.STATUS_TOO_MANY_KINGS: gettext_noop(
        "Each side needs exactly one king."
    ),
    chess.STATUS_TOO_MANY_WHITE_PAWNS | chess.STATUS_TOO_MANY_BLACK_PAWNS: gettext_noop(
        "A side has more than eight pawns."
    ),
    chess.STATUS_TOO_MANY_WHITE_PIECES | chess.STATUS_TOO_MANY_BLACK_PIECES: gettext_noop(
        "A side has more than sixteen pieces."
    ),
    chess.STATUS_PAWNS_ON_BACKRANK: gettext_noop("A pawn cannot stand on the first or last rank."),
    chess.STATUS_BAD_CASTLING_RIGHTS: gettext_noop(
        "The position allows castling, but the king or the rook is not on its starting square."
    ),
    chess.STATUS_INVALID_EP_SQUARE: gettext_noop("No pawn has just passed the en passant square."),
    chess.STATUS_OPPOSITE_CHECK: gettext_noop("The side that is not to move is in check."),
    chess.STATUS_TOO_MANY_CHECKERS | chess.STATUS_IMPOSSIBLE_CHECK: gettext_noop(
        "No move could have given that check."
    ),
}


def read_fen(text: str) -> chess.Board:
    """Fields may be left off the end: then White moves, nobody may castle and the counts start at 0."""
    board = _parse(" ".join(text.split())) if isinstance(text, str) else None
    if board is None:
        message = gettext_noop("That is not a position in FEN. One looks like this: %(example)s")
        raise InvalidSetup("invalid_position", message, example=START)
    status = board.status()
    for fault, message in FAULTS.items():
        if status & fault:
            raise InvalidSetup("invalid_position", message)
    return board


def _parse(fen: str) -> chess.Board | None:
    try:
        return chess.Board(fen) if FEN.fullmatch(fen) else None
    except ValueError:
        return None


def write_fen(board: chess.Board) -> str:
    """What `board.fen()` gives, but a move changes two ranks at most, and the others are remembered."""
    masks = (board.occupied_co[chess.WHITE], board.pawns, board.knights, board.bishops, board.rooks)
    by_rank = (mask.to_bytes(8, "big") for mask in (*masks, board.queens, board.kings))
    placement = "/".join(map(_write_rank, *by_rank))
    turn = "w" if board.turn == chess.WHITE else "b"
    passed = chess.square_name(board.ep_square) if board.ep_square and board.has_legal_en_passant() else "-"
    counts = f"{board.halfmove_clock} {board.fullmove_number}"
    return f"{placement} {turn} {_write_castling(board.castling_rights)} {passed} {counts}"


@cache
def _write_castling(rooks: chess.Bitboard) -> str:
    return "".join(letter for letter, corner in CASTLING.items() if rooks & corner) or "-"


@lru_cache(maxsize=16_384)
def _write_rank(white: int, *kinds: int) -> str:
    squares = ["."] * 8
    for symbol, mask in zip("pnbrqk", kinds, strict=True):
        for file in chess.scan_reversed(mask):
            squares[file] = symbol.upper() if white >> file & 1 else symbol
    return re.sub(r"\.+", lambda gap: str(len(gap[0])), "".join(squares))
