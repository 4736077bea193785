"""Why a chess move is not legal."""

import re

import chess

from ..contract import IllegalAction, gettext_noop
from .moves import ARMY, has_lost

UCI = re.compile(r"([a-h][1-8])(?!\1)[a-h][1-8][qrbn]?")


def refusal(board: chess.Board, house: bool, action: object) -> IllegalAction:
    if not (isinstance(action, str) and UCI.fullmatch(action)):
        return IllegalAction("malformed", gettext_noop("Write a move as two squares, like e2e4 or e7e8q."))
    move = chess.Move.from_uci(action)
    if board.color_at(move.from_square) != board.turn:
        message = gettext_noop("You have no piece on %(square)s.")
        return IllegalAction("no_piece", message, square=action[:2])
    promotes = board.is_legal(chess.Move(move.from_square, move.to_square, chess.QUEEN))
    if promotes and house and (move.promotion or not any(has_lost(board, piece) for piece in ARMY)):
        message = gettext_noop("Under these rules a pawn promotes only to a piece that has been captured.")
        return IllegalAction("promotion_unavailable", message)
    if promotes:
        return IllegalAction("promotion_required", gettext_noop("Say which piece the pawn promotes to."))
    if move in board.generate_pseudo_legal_moves():
        return IllegalAction("king_in_check", gettext_noop("Your king would be in check."))
    if action in ("e1g1", "e1c1", "e8g8", "e8c8") and move.from_square == board.king(board.turn):
        message = gettext_noop(
            "To castle, the king and rook must not have moved, the squares between them must be empty, "
            "and the king must not be in check, pass through it or end in it."
        )
        return IllegalAction("cannot_castle", message)
    return IllegalAction("illegal_move", gettext_noop("That piece cannot move there."))
