"""Chess lines: from Stockfish where it is installed, and otherwise from the bot's own search."""

import math
from dataclasses import replace

from chess import Board, Move
from chess.engine import InfoDict

from games.bots.chess import stockfish
from games.bots.chess.search import Search
from games.bots.deepening import WIN, Budget
from games.engines.chess.fen import START, read_fen
from games.engines.chess.moves import position_key

from . import deepening
from .asking import UNLIMITED
from .contract import PROVEN, AnalysisFailed, Engine, Line, Question, playable

STOCKFISH = Engine("Stockfish", quick=False, pace=600_000)
BUILT_IN = Engine("Mesa Aberta", quick=True, pace=20_000)
# A forbidden promotion this near, or on the way to a mate, is what Stockfish's score rests on.
NEAR_PLIES = 6


def engine() -> Engine:
    return STOCKFISH if stockfish.find() else BUILT_IN


def analyse(question: Question) -> list[Line]:
    if engine() is BUILT_IN:
        return _built_in(question)
    moves = [Move.from_uci(action) for action in question.legal]
    try:
        found = stockfish.lines(_board(question), moves, question.lines, question.nodes, question.seconds)
    except stockfish.FAILURES as error:
        raise AnalysisFailed(f"Stockfish failed: {error!r}") from error
    lines = [_line(info) for info in found if info.get("pv") and "score" in info]
    if question.setup.rules == "house" and any(_breaks_the_rules(question, line) for line in lines):
        nodes = question.nodes * BUILT_IN.pace // STOCKFISH.pace
        return _built_in(replace(question, nodes=nodes))
    return lines


def _line(info: InfoDict) -> Line:
    score = info["score"].relative
    if (moves := score.mate()) is None:
        worth = max(1 - PROVEN, min(PROVEN - 1, score.score(mate_score=WIN)))
    else:
        worth = WIN - (2 * moves - 1) if moves > 0 else -WIN - 2 * moves
    return Line(tuple(move.uci() for move in info["pv"]), worth, info.get("depth", 0))


def _breaks_the_rules(question: Question, line: Line) -> bool:
    """Stockfish looks ahead by the FIDE laws, which allow promotions that the house rules do not."""
    decisive = line.actions if abs(line.score) > PROVEN else line.actions[:NEAR_PLIES]
    allowed = len(playable(question.state, decisive))
    return allowed < len(decisive) and Move.from_uci(decisive[allowed]).promotion is not None


def _built_in(question: Question) -> list[Line]:
    budget = Budget(UNLIMITED, math.inf)
    search = Search(_board(question), question.setup.rules == "house", budget)
    moves = [Move.from_uci(action) for action in question.legal]
    ranked, depth = deepening.rank(moves, search.value, budget, question)
    lines = []
    for score, move in ranked:
        board, line = _board(question), [move]
        board.push(move)
        while len(line) < depth and (known := search.table.get(position_key(board))):
            line.append(known[-1])
            board.push(known[-1])
        lines.append(Line(tuple(step.uci() for step in line), score, depth))
    return lines


def _board(question: Question) -> Board:
    """With the whole game on its move stack, so that a search sees repetitions coming."""
    board = read_fen(question.setup.position or START)
    for action in question.actions:
        board.push(Move.from_uci(action))
    return board
