"""The chess and damas pairings, and their baseline: fixed-depth alpha-beta that counts material."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from random import Random
from typing import Generic, TypeVar

import chess
from chess.engine import Limit, SimpleEngine

from games.bots import LEVELS, catalogue
from games.bots.chess import STOCKFISH_LEVELS, choose_built_in, stockfish
from games.bots.contract import Bot, Situation
from games.engines import draughts

from .runner import Pairing, level

P = TypeVar("P")
M = TypeVar("M")
WIN = 1_000
CHESS_WORTH = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9}


@dataclass(frozen=True)
class Plain(Generic[P, M]):
    """No table and no extensions. It sees a mate or a blocked side, and draws lots among equal moves."""

    depth: int
    read: Callable[[str], P]
    moves: Callable[[P], Sequence[M]]
    play: Callable[[P, M], P]
    write: Callable[[M], str]
    material: Callable[[P], int]
    is_lost: Callable[[P], bool]

    def __call__(self, situation: Situation, rng: Random) -> str:
        position = self.read(situation.view["fen"])
        moves = list(self.moves(position))
        rng.shuffle(moves)
        best, alpha = moves[0], -2 * WIN
        for move in moves:
            score = -self._search(self.play(position, move), self.depth - 1, -2 * WIN, -alpha)
            if score > alpha:
                best, alpha = move, score
        return self.write(best)

    def _search(self, position: P, depth: int, alpha: int, beta: int) -> int:
        moves = self.moves(position) if depth else ()
        if not moves:
            return -WIN - depth if self.is_lost(position) else 0 if depth else self.material(position)
        for move in moves:
            alpha = max(alpha, -self._search(self.play(position, move), depth - 1, -beta, -alpha))
            if alpha >= beta:
                break
        return alpha


def _draughts_material(position: draughts.Position) -> int:
    """A king is three men."""
    white, black, kings, turn = position
    lead = (
        white.bit_count()
        - black.bit_count()
        + 2 * ((white & kings).bit_count() - (black & kings).bit_count())
    )
    return -lead if turn else lead


def _chess_material(board: chess.Board) -> int:
    own, other = board.turn, not board.turn
    return sum(
        worth * (board.pieces_mask(piece, own).bit_count() - board.pieces_mask(piece, other).bit_count())
        for piece, worth in CHESS_WORTH.items()
    )


def _chess_moves(board: chess.Board) -> list[chess.Move]:
    """Captures first, which changes how long the search takes but not its scores."""
    return sorted(board.legal_moves, key=lambda move: -(board.piece_type_at(move.to_square) or 0))


def _chess_play(board: chess.Board, move: chess.Move) -> chess.Board:
    board = board.copy(stack=False)
    board.push(move)
    return board


PLAIN_DRAUGHTS = Plain(
    depth=6,
    read=draughts.read_fen,
    moves=draughts.legal_moves,
    play=draughts.play,
    write=lambda move: move.action,
    material=_draughts_material,
    is_lost=lambda position: not draughts.legal_moves(position),
)
PLAIN_CHESS = Plain(
    depth=3,
    read=chess.Board,
    moves=_chess_moves,
    play=_chess_play,
    write=chess.Move.uci,
    material=_chess_material,
    is_lost=chess.Board.is_checkmate,
)


def _built_in(number: int) -> Bot:
    return level(number, choose_built_in)


def _stockfish(number: int) -> Bot:
    def choose(situation: Situation, rng: Random) -> str | None:
        if stockfish.find() is None:
            raise SystemExit("This pairing measures Stockfish, which is not installed or is turned off.")
        return level(number)(situation, rng)

    return choose


def _limited_stockfish(elo: int) -> Bot:
    """Stockfish's own idea of that rating. It settles on its move at a shallow depth, whatever its time."""

    @cache
    def engine() -> SimpleEngine:
        started = stockfish.start(stockfish.find() or "stockfish").result()
        started.configure({"UCI_LimitStrength": True, "UCI_Elo": elo})
        return started

    def choose(situation: Situation, rng: Random) -> str:
        board = chess.Board()
        for _, action in situation.log:
            board.push(chess.Move.from_uci(action))
        return str(engine().play(board, Limit(depth=7)).move)

    return choose


def _rung(game: str, number: int) -> Bot:
    return _stockfish(number) if game == "chess" and number in STOCKFISH_LEVELS else level(number)


def _games(game: str, player: int) -> int:
    """Fewer where a game takes longer."""
    return 24 if game == "chess" or player == 29 else 40 if player in LEVELS else 100


def _pairing(game: str, player: Bot, opponent: Bot, games: int = 20) -> Pairing:
    return Pairing(game, player, opponent, opening_plies=2, games=games)


PAIRINGS = {
    "draughts-3-plain": _pairing("draughts", level(3), PLAIN_DRAUGHTS, games=30),
    "draughts-3-2": _pairing("draughts", level(3), level(2), games=16),
    "draughts-2-1": _pairing("draughts", level(2), level(1), games=40),
    "chess-3-plain": _pairing("chess", _built_in(3), PLAIN_CHESS),
    "chess-3-2": _pairing("chess", _built_in(3), _built_in(2), games=12),
    "chess-2-1": _pairing("chess", _built_in(2), _built_in(1)),
    "stockfish-3-2": _pairing("chess", _stockfish(3), _stockfish(2), games=12),
    "stockfish-2-1": _pairing("chess", _stockfish(2), level(1)),
}
# Each step of the ladders, and what ties the plain levels and Stockfish's limited strengths to them.
STEPS = [
    (game, high.id, low.id) for game, rungs in catalogue.LADDERS.items() for low, high in pairwise(rungs)
]
TIES = [("chess", 1, 11), ("chess", 2, 16), ("draughts", 1, 21), ("draughts", 2, 25)]
ANCHORS = [(15, 1350)]
PAIRINGS |= {
    f"{game}-{one}-{other}": _pairing(game, _rung(game, one), _rung(game, other), _games(game, one))
    for game, one, other in STEPS + TIES
}
PAIRINGS |= {
    f"chess-{rung}-elo{elo}": _pairing("chess", _rung("chess", rung), _limited_stockfish(elo), games=24)
    for rung, elo in ANCHORS
}
