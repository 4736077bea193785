"""Iterative deepening for several lines at once, over any of our own searches."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from games.bots.deepening import DECIDED, INFINITY, WIN, Budget, Spent

from .asking import UNLIMITED
from .contract import Question

M = TypeVar("M")

DEEPEST = 40
# However short the time, every move is searched this deep: an answer is never a guess.
SHALLOWEST = 2


def rank(
    moves: Sequence[M], value: Callable[[M, int, int, int], int], budget: Budget, question: Question
) -> tuple[list[tuple[int, M]], int]:
    """The best moves with their scores, and the depth of the last search that was finished.

    `value` spends from `budget`, which gets the question's limits once the shallowest search is done.
    """
    limits = Budget(question.nodes, question.seconds)
    budget.nodes = UNLIMITED
    ranked, reached = [(0, move) for move in moves], 0
    with suppress(Spent):
        for depth in range(1, DEEPEST + 1):
            scored: list[tuple[int, M]] = []
            for _, move in ranked:
                bar = scored[question.lines - 1][0] if len(scored) >= question.lines else -INFINITY
                beaten = bar > -INFINITY and value(move, depth, bar, bar + 1) <= bar
                scored.append((-INFINITY if beaten else value(move, depth, bar, INFINITY), move))
                scored.sort(key=lambda pair: -pair[0])
            ranked, reached = scored, depth
            if all(abs(score) >= max(DECIDED, WIN - depth) for score, _ in ranked[: question.lines]):
                break
            if depth == SHALLOWEST:
                budget.nodes, budget.deadline = limits.nodes - budget.spent, limits.deadline
    return ranked[: question.lines], reached
