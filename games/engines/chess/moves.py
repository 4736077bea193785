"""The moves of each rule set, and what makes two positions the same."""

import chess

ARMY = {chess.QUEEN: 1, chess.ROOK: 2, chess.BISHOP: 2, chess.KNIGHT: 2}

PositionKey = tuple[int | None, ...]


def legal_moves(board: chess.Board, house: bool) -> list[chess.Move]:
    moves = board.generate_legal_moves()
    if house:
        return [move for move in moves if not move.promotion or has_lost(board, move.promotion)]
    return list(moves)


def has_lost(board: chess.Board, piece: chess.PieceType) -> bool:
    """Whether the side to move has fewer of that piece than a full army, whatever position it began from."""
    return board.pieces_mask(piece, board.turn).bit_count() < ARMY[piece]


def position_key(board: chess.Board) -> PositionKey:
    """Equal for positions that count as a repetition: the same pieces, turn and possible moves."""
    return (
        board.occupied_co[chess.WHITE],
        board.pawns,
        board.knights,
        board.bishops,
        board.rooks,
        board.queens,
        board.kings,
        board.turn,
        board.castling_rights,
        board.ep_square if board.ep_square and board.has_legal_en_passant() else None,
    )
