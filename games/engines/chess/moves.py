"""The moves of each rule set, and what makes two positions the same."""

from functools import lru_cache

import chess

ARMY = {chess.QUEEN: 1, chess.ROOK: 2, chess.BISHOP: 2, chess.KNIGHT: 2}

PositionKey = tuple[int | None, ...]

# Every state shares these strings, so a legal list costs neither formatting nor memory.
UCI = [[origin + target for target in chess.SQUARE_NAMES] for origin in chess.SQUARE_NAMES]
SQUARES = {name: square for square, name in enumerate(chess.SQUARE_NAMES)}


def legal_actions(board: chess.Board, house: bool) -> tuple[str, ...]:
    """`legal_moves` in UCI. Most pieces may go wherever they reach, which is quick to look up."""
    own = board.occupied_co[board.turn]
    free, actions = _free_pieces(board), list[str]()
    for origin in chess.scan_reversed(free & ~board.pawns):
        actions += _named(origin, board.attacks_mask(origin) & ~own)
    for origin in chess.scan_reversed(free & board.pawns):
        actions += _named(origin, _pawn_reach(board, origin))
    if own & ~free == own & board.kings and free and not _may_castle(board):
        return (*actions, *_king_steps(board))
    for move in legal_moves(board, house, own & ~free):
        actions.append(move.uci() if move.promotion else UCI[move.from_square][move.to_square])
    return tuple(actions)


def _may_castle(board: chess.Board) -> bool:
    """Whether some rook with the right to castle has nothing between it and the king."""
    king = chess.msb(board.kings & board.occupied_co[board.turn])
    rooks = board.castling_rights & board.occupied_co[board.turn]
    return any(not chess.between(king, rook) & board.occupied for rook in chess.scan_reversed(rooks))


def _king_steps(board: chess.Board) -> list[str]:
    """For a king that is not in check, and so hides no square from an attacker."""
    own, rival = board.occupied_co[board.turn], not board.turn
    king = chess.msb(board.kings & own)
    targets = chess.scan_reversed(chess.BB_KING_ATTACKS[king] & ~own)
    return [UCI[king][target] for target in targets if not board.attackers_mask(rival, target)]


def short_name(board: chess.Board, action: str, legal: tuple[str, ...]) -> str:
    """A legal action in SAN, without the sign of check. python-chess would play the move to find that."""
    origin, target = SQUARES[action[:2]], action[2:4]
    kind, takes = board.piece_type_at(origin), board.occupied & chess.BB_SQUARES[SQUARES[target]]
    if kind == chess.PAWN or kind is None:
        promotion = f"={action[4].upper()}" if action[4:] else ""
        return (target if action[0] == target[0] else f"{action[0]}x{target}") + promotion
    if kind == chess.KING and abs(origin - SQUARES[target]) == 2:
        return "O-O" if target[0] == "g" else "O-O-O"
    twins = board.pieces_mask(kind, board.turn) & ~chess.BB_SQUARES[origin]
    others = [
        name for twin in chess.scan_reversed(twins) if (name := chess.SQUARE_NAMES[twin]) + target in legal
    ]
    on_file = any(other[0] == action[0] for other in others)
    file = action[0] if others and (not on_file or any(other[1] == action[1] for other in others)) else ""
    rank, letter = action[1] if on_file else "", chess.piece_symbol(kind).upper()
    return f"{letter}{file}{rank}{'x' if takes else ''}{target}"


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
