"""The moves of each rule set, and what makes two positions the same."""

from functools import lru_cache

import chess

ARMY = {chess.QUEEN: 1, chess.ROOK: 2, chess.BISHOP: 2, chess.KNIGHT: 2}

PositionKey = tuple[int | None, ...]

# Every state shares these strings, so a legal list costs neither formatting nor memory.
UCI = [[origin + target for target in chess.SQUARE_NAMES] for origin in chess.SQUARE_NAMES]


def legal_actions(board: chess.Board, house: bool) -> tuple[str, ...]:
    """`legal_moves` in UCI. Most pieces may go wherever they reach, which is quick to look up."""
    own = board.occupied_co[board.turn]
    free, actions = _free_pieces(board), list[str]()
    for origin in chess.scan_reversed(free & ~board.pawns):
        actions += _named(origin, board.attacks_mask(origin) & ~own)
    for origin in chess.scan_reversed(free & board.pawns):
        actions += _named(origin, _pawn_reach(board, origin))
    for move in legal_moves(board, house, own & ~free):
        actions.append(move.uci() if move.promotion else UCI[move.from_square][move.to_square])
    return tuple(actions)


def _free_pieces(board: chess.Board) -> chess.Bitboard:
    """Those that no special rule concerns: not check, a pin, castling, en passant or promotion."""
    king = board.king(board.turn)
    if king is None or board.is_check():
        return chess.BB_EMPTY
    special = board.kings | board.pawns & (chess.BB_RANK_7 if board.turn else chess.BB_RANK_2)
    if board.ep_square:
        special |= chess.BB_PAWN_ATTACKS[not board.turn][board.ep_square]
    straight = (chess.BB_RANK_ATTACKS[king][0] | chess.BB_FILE_ATTACKS[king][0]) & (
        board.rooks | board.queens
    )
    diagonal = chess.BB_DIAG_ATTACKS[king][0] & (board.bishops | board.queens)
    for aiming in chess.scan_reversed((straight | diagonal) & board.occupied_co[not board.turn]):
        special |= chess.between(king, aiming)
    return board.occupied_co[board.turn] & ~special


def _pawn_reach(board: chess.Board, origin: chess.Square) -> chess.Bitboard:
    pawn, empty = chess.BB_SQUARES[origin], ~board.occupied
    if board.turn == chess.WHITE:
        steps = pawn << 8 & empty
        steps |= (steps & chess.BB_RANK_3) << 8 & empty
    else:
        steps = pawn >> 8 & empty
        steps |= (steps & chess.BB_RANK_6) >> 8 & empty
    return steps | chess.BB_PAWN_ATTACKS[board.turn][origin] & board.occupied_co[not board.turn]


@lru_cache(maxsize=16_384)
def _named(origin: chess.Square, targets: chess.Bitboard) -> tuple[str, ...]:
    return tuple(UCI[origin][target] for target in chess.scan_reversed(targets))


def legal_moves(board: chess.Board, house: bool, origins: chess.Bitboard = chess.BB_ALL) -> list[chess.Move]:
    moves = board.generate_legal_moves(origins)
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
