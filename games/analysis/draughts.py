"""Damas lines: from the compiled engine where Numba is installed, and otherwise from the plain search."""

import math

from games.bots.deepening import Budget
from games.bots.draughts import compiled
from games.bots.draughts.search import Search
from games.engines.draughts import DraughtsState, legal_moves, play

from . import deepening
from .asking import LONGEST_LINE, UNLIMITED
from .contract import Engine, Line, Question

COMPILED = Engine("Mesa Aberta", quick=False, pace=4_000_000)
BUILT_IN = Engine("Mesa Aberta", quick=True, pace=60_000)


def engine() -> Engine:
    return COMPILED if compiled.is_available() else BUILT_IN


def analyse(question: Question) -> list[Line]:
    assert isinstance(question.state, DraughtsState)
    return (_compiled if engine() is COMPILED else _built_in)(question.state, question)


def _compiled(state: DraughtsState, question: Question) -> list[Line]:
    from games.bots.draughts.compiled.search import Search  # Only a process that thinks loads Numba.

    # The search takes the size of its table from the budget that it starts with.
    budget = Budget(round(min(question.nodes, question.seconds * COMPILED.pace)), math.inf)
    search = Search(state, question.setup.rules == "house", budget)
    ranked, depth = deepening.rank(state.moves, search.value, budget, question)
    return [Line(tuple(search.line(move, LONGEST_LINE)), score, depth) for score, move in ranked]


def _built_in(state: DraughtsState, question: Question) -> list[Line]:
    budget = Budget(UNLIMITED, math.inf)
    search = Search(state, question.setup.rules == "house", budget)
    ranked, depth = deepening.rank(state.moves, search.value, budget, question)
    lines = []
    for score, move in ranked:
        position, line = play(state.position, move), [move]
        while moves := legal_moves(position):
            known = search.table.get(position)
            forced = len(moves) == 1 and moves[0].captured
            if not forced and (known is None or len(line) >= depth):
                break
            line.append(known[-1] if known else moves[0])
            position = play(position, line[-1])
        lines.append(Line(tuple(step.action for step in line), score, depth))
    return lines
