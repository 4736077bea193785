"""What makes a chess puzzle, and what to call it."""

from collections.abc import Iterator, Sequence

import chess
from chess import Board, Move

from games.engines import State

from .contract import Standard

WORTH = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9, chess.KING: 20}
ENDING_PIECES = 4
"""Besides pawns and kings."""
HARDER = {"sacrifice": 300, "quiet_move": 250, "discovered_attack": 100, "pin": 100, "endgame": 50}


def _board(state: State) -> Board:
    return Board(state.view(None)["fen"])


def _lead(state: State) -> int:
    placement = state.view(None)["fen"].split()[0]
    letters = {chess.piece_symbol(piece): worth for piece, worth in WORTH.items()}
    return sum(worth * (placement.count(it.upper()) - placement.count(it)) for it, worth in letters.items())


def _is_ending(state: State) -> bool:
    board = _board(state)
    return (board.occupied & ~board.pawns & ~board.kings).bit_count() <= ENDING_PIECES


def _is_obvious(before: State, last: str, state: State, action: str) -> bool:
    """Taking back, or getting out of check."""
    retakes = _board(before).is_capture(Move.from_uci(last)) and action[2:4] == last[2:4]
    return retakes or _board(state).is_check()


def _describe(states: Sequence[State], solution: Sequence[str]) -> tuple[list[str], int]:
    themes = list(dict.fromkeys(_themes(states, solution)))
    rating = 700 + 350 * min(len(solution) // 2, 3) + sum(HARDER.get(theme, 0) for theme in themes)
    return themes, rating + 5 * (len(states[0].legal(states[0].to_act[0])) - 30)


def _themes(states: Sequence[State], solution: Sequence[str]) -> Iterator[str]:
    boards, moves = [_board(state) for state in states], [Move.from_uci(action) for action in solution]
    steps, sign = len(solution) // 2 + 1, 1 if boards[0].turn else -1
    mates = boards[-1].is_checkmate()
    if mates:
        yield "mate"
        if steps <= 3:
            yield f"mate_in_{steps}"
        if _is_back_rank_mate(boards[-1]):
            yield "back_rank"
    elif steps == 1 and boards[0].is_capture(moves[0]):
        yield "hanging_piece"
    else:
        yield "combination"
    if _is_ending(states[0]):
        yield "endgame"
    for ply in range(0, len(moves) - 1, 2):
        given = moves[ply + 1].to_square == moves[ply].to_square
        if given and sign * (_lead(states[ply + 2]) - _lead(states[ply])) <= -2:
            yield "sacrifice"
    if not (boards[0].is_capture(moves[0]) or boards[1].is_check() or moves[0].promotion):
        yield "quiet_move"
    if any(move.promotion for move in moves[::2]):
        yield "promotion"
    if not mates:
        for ply in range(0, len(moves) - 2, 2):
            yield from _motifs(boards[ply], moves[ply], boards[ply + 1], moves[ply + 1], moves[ply + 2])


def _motifs(before: Board, move: Move, after: Board, reply: Move, then: Move) -> Iterator[str]:
    """What `move` set up, judged by how `then` cashes it in."""
    enemy, at = not before.turn, move.to_square
    attacked = after.attacks(at) & after.occupied_co[enemy]
    worth = {square: WORTH[piece.piece_type] for square, piece in after.piece_map().items()}
    targets = [
        square for square in attacked if worth[square] > worth[at] or not after.is_attacked_by(enemy, square)
    ]
    if then.from_square == at and then.to_square in targets and len(targets) > 1:
        yield "fork"
    behind = reply.from_square in chess.SquareSet(chess.between(at, then.to_square))
    if then.from_square == at and behind and after.color_at(then.to_square) == enemy:
        yield "skewer"
    opened = move.from_square in chess.SquareSet(chess.between(then.from_square, then.to_square))
    if after.checkers() - chess.SquareSet([at]) or (opened and after.color_at(then.to_square) == enemy):
        yield "discovered_attack"
    if after.color_at(then.to_square) == enemy and after.is_pinned(enemy, then.to_square):
        yield "pin"


def _is_back_rank_mate(board: Board) -> bool:
    home, ahead = (chess.BB_RANK_1, chess.BB_RANK_2) if board.turn else (chess.BB_RANK_8, chess.BB_RANK_7)
    king = board.king(board.turn)
    assert king is not None
    shut_in = not chess.BB_KING_ATTACKS[king] & ahead & ~board.occupied_co[board.turn]
    return bool(shut_in and chess.BB_SQUARES[king] & home and board.checkers_mask() & home)


STANDARD = Standard(
    winning=250,
    harmless=70,
    prize=2,
    glance=0.003,
    proof=0.25,
    lead=_lead,
    is_ending=_is_ending,
    is_obvious=_is_obvious,
    describe=_describe,
)
