"""The chess bot: Stockfish where it is installed, and otherwise a search of our own."""

from dataclasses import replace
from functools import partial
from random import Random

from chess import Board, Move

from games.engines.chess.fen import START, read_fen

from ..contract import Situation
from ..deepening import WIN, Budget, Level, deepen, hasty
from . import stockfish
from .evaluation import evaluate
from .search import Search

CHECK_APPEAL = 30
LEVELS = {
    1: Level(nodes=1_000, depth=1, noise=150, slips=0.4),
    2: Level(nodes=1_500, depth=2, noise=40),
    3: Level(nodes=12_000),
    11: Level(nodes=1_000, depth=1, noise=80, haste=0.6),
    12: Level(nodes=1_000, depth=1, noise=70, haste=0.33),
    13: Level(nodes=1_000, depth=1, noise=50, haste=0.16),
    14: Level(nodes=1_000, depth=1, noise=30, haste=0.05),
    15: Level(nodes=1_500, depth=2, noise=30),
    16: Level(nodes=3_000, depth=3, noise=15),
    17: Level(nodes=6_000),
    18: Level(nodes=12_000),
}
# Stockfish at its weakest still beats a beginner, so level 1 is always our own.
STOCKFISH_LEVELS = {
    2: Level(nodes=5_000, depth=4, noise=90),
    3: Level(nodes=280_000),
    15: Level(nodes=5_000, depth=2, noise=225),
    16: Level(nodes=5_000, depth=3, noise=130),
    17: Level(nodes=5_000, depth=4, noise=58),
    18: Level(nodes=8_000, depth=5, noise=45),
}


def choose(situation: Situation, rng: Random) -> str | None:
    if situation.legal and situation.level in STOCKFISH_LEVELS:
        budget = Budget(LEVELS[situation.level].nodes, situation.seconds)
        level = STOCKFISH_LEVELS[situation.level]
        move = stockfish.best_move(_board(situation), _moves(situation), level, budget, rng)
        return move.uci() if move else choose_built_in(replace(situation, seconds=budget.seconds), rng)
    return choose_built_in(situation, rng)


def choose_built_in(situation: Situation, rng: Random) -> str | None:
    if not situation.legal:
        return None
    level = LEVELS[situation.level]
    budget = Budget(level.nodes, situation.seconds)
    board, moves = _board(situation), _moves(situation)
    if move := hasty(moves, partial(_looks, board), level, rng):
        return move.uci()
    search = Search(board, situation.setup.rules == "house", budget)
    return deepen(moves, search.value, level, rng).uci()


def _looks(board: Board, move: Move) -> int:
    """A beginner likes a capture, whatever defends the piece, and a check."""
    board.push(move)
    score = WIN if board.is_checkmate() else CHECK_APPEAL * board.is_check() - evaluate(board)
    board.pop()
    return score


def _board(situation: Situation) -> Board:
    """With the whole game on its move stack, so that a search sees repetitions coming."""
    board = read_fen(situation.setup.position or START)
    for _, action in situation.log:
        board.push(Move.from_uci(action))
    return board


def _moves(situation: Situation) -> list[Move]:
    return [Move.from_uci(action) for action in situation.legal]
