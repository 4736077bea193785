"""Damas lines."""

import math

from games.bots.deepening import Budget
from games.bots.draughts.search import Search
from games.engines.draughts import DraughtsState, legal_moves, play

from . import quick
from .asking import UNLIMITED
from .contract import Engine, Line, Question

BUILT_IN = Engine("Mesa Aberta", quick=True, pace=60_000)


def engine() -> Engine:
    return BUILT_IN


def analyse(question: Question) -> list[Line]:
    assert isinstance(question.state, DraughtsState)
    return _built_in(question.state, question)


def _built_in(state: DraughtsState, question: Question) -> list[Line]:
    budget = Budget(UNLIMITED, math.inf)
    search = Search(state, question.setup.rules == "house", budget)
    ranked, depth = quick.rank(state.moves, search.value, budget, question)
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
