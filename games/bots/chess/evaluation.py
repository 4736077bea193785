"""What a chess position is worth when nothing is about to be taken, in hundredths of a pawn."""

from functools import lru_cache

import chess
from chess import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK

WORTH = {PAWN: 100, KNIGHT: 320, BISHOP: 330, ROOK: 510, QUEEN: 950, KING: 0}
PASSED_PAWN = (0, 5, 10, 20, 40, 70, 120, 0)
KING_SHELTER = (20, 30, 20, -5, 0, -5, 35, 20)
FULL_PHASE = 24


def _centrality(square: int) -> int:
    """0 in a corner, 6 in the middle."""
    file, rank = chess.square_file(square), chess.square_rank(square)
    return min(file, 7 - file) + min(rank, 7 - rank)


def _place(piece: int, square: int) -> tuple[int, int]:
    """What a white piece gains by standing there, in the middlegame and in the ending."""
    file, rank = chess.square_file(square), chess.square_rank(square)
    centre, inward = _centrality(square), min(file, 7 - file)
    undeveloped = 12 if rank == 0 else 0
    return {
        PAWN: ((-2, -2, 3, 11)[inward] * min(rank - 1, 2) + 6 * max(rank - 3, 0), 7 * (rank - 1)),
        KNIGHT: (9 * centre - 32 - undeveloped, 7 * centre - 25),
        BISHOP: (4 * centre - 8 - undeveloped, 4 * centre - 12),
        ROOK: (3 * inward + (20 if rank == 6 else 0), 15 if rank == 6 else 5),
        QUEEN: (centre, 5 * centre - 10),
        KING: (KING_SHELTER[file] - 25 * min(rank, 3), 10 * centre - 30),
    }[piece]


def _file_band(square: int) -> int:
    file = chess.square_file(square)
    return sum(chess.BB_FILES[max(file - 1, 0) : file + 2])


# For a white pawn: its own and the neighbouring files, and their squares ahead of it.
BANDS = [_file_band(square) for square in chess.SQUARES]
AHEAD = [BANDS[square] & sum(chess.BB_RANKS[chess.square_rank(square) + 1 :]) for square in chess.SQUARES]


def evaluate(board: chess.Board) -> int:
    """For the side to move."""
    black, white = board.occupied_co
    early, late = _pawns(board.pawns & white, board.pawns & black)
    for piece, squares in (
        (KNIGHT, board.knights),
        (BISHOP, board.bishops),
        (ROOK, board.rooks),
        (QUEEN, board.queens),
        (KING, board.kings),
    ):
        more_early, more_late = _pieces(piece, squares & white, squares & black)
        early += more_early
        late += more_late
    phase = (board.knights | board.bishops).bit_count() + 2 * board.rooks.bit_count()
    phase = min(phase + 4 * board.queens.bit_count(), FULL_PHASE)
    score = (early * phase + late * (FULL_PHASE - phase)) // FULL_PHASE
    ahead, behind = (white, black) if score > 0 else (black, white)
    if ahead & ~board.kings == ahead & (board.knights | board.bishops) and ahead.bit_count() <= 2:
        score //= 16  # One minor piece cannot mate.
    elif not behind & ~board.kings & ~board.pawns and ahead & (board.rooks | board.queens | board.bishops):
        hunt = _hunt(chess.lsb(ahead & board.kings), chess.lsb(behind & board.kings))
        score += hunt if score > 0 else -hunt
    return score if board.turn else -score


def _hunt(king: int, prey: int) -> int:
    """Mate needs the bare king at the edge and ours beside it, which is too far off for the search to see."""
    return 25 * (6 - _centrality(prey)) + 14 * (14 - chess.square_manhattan_distance(king, prey))


@lru_cache(maxsize=1 << 14)
def _pieces(piece: int, white: int, black: int) -> tuple[int, int]:
    early = late = 0
    for sign, squares in ((1, white), (-1, chess.flip_vertical(black))):
        worth = WORTH[piece] * squares.bit_count() + (
            30 if piece == BISHOP and squares.bit_count() > 1 else 0
        )
        places = [PLACES[piece][square] for square in chess.scan_forward(squares)]
        early += sign * (worth + sum(place[0] for place in places))
        late += sign * (worth + sum(place[1] for place in places))
    return early, late


@lru_cache(maxsize=1 << 14)
def _pawns(white: int, black: int) -> tuple[int, int]:
    early, late = _pieces(PAWN, white, black)
    for sign, own, other in ((1, white, black), (-1, chess.flip_vertical(black), chess.flip_vertical(white))):
        for square in chess.scan_forward(own):
            file = chess.BB_FILES[chess.square_file(square)]
            doubled, isolated = own & file & AHEAD[square], not own & BANDS[square] & ~file
            weakness = 12 * bool(doubled) + 10 * isolated
            passed = 0 if other & AHEAD[square] else PASSED_PAWN[chess.square_rank(square)]
            early += sign * (passed // 2 - weakness)
            late += sign * (passed - weakness)
    return early, late


PLACES = {piece: [_place(piece, square) for square in chess.SQUARES] for piece in WORTH}
