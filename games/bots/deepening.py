"""Iterative deepening on a budget: the part of a search that chess and damas share."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from time import monotonic
from typing import TypeVar

M = TypeVar("M")

# Scores are in hundredths of a pawn or a man, for the side to move. A win in n plies is WIN - n.
WIN = 100_000
DECIDED = WIN - 1_000
INFINITY = 2 * WIN
# Positions looked at however late it is, a few milliseconds' worth, so that a late move is not a blind one.
GLANCE = 200


@dataclass(frozen=True, slots=True)
class Level:
    nodes: int
    """Counting positions, not seconds, makes a seeded game the same on any machine."""
    depth: int = 40
    noise: int = 0
    """Each move is misjudged by up to this much."""
    slips: float = 0.0
    """The share of moves played without looking."""
    haste: float = 0.0
    """The share of moves chosen for how they look, with no thought for the reply, as a beginner chooses."""


class Spent(Exception):
    """The budget ran out in the middle of a search."""


class Budget:
    def __init__(self, nodes: int, seconds: float) -> None:
        self.nodes = nodes
        self.spent = 0
        self.deadline = monotonic() + seconds

    @property
    def seconds(self) -> float:
        return self.deadline - monotonic()

    def spend(self) -> None:
        self.nodes -= 1
        self.spent += 1
        if not self.nodes & 31 and (self.nodes <= 0 or (self.spent > GLANCE and self.seconds <= 0)):
            raise Spent


def deepen(moves: Sequence[M], value: Callable[[M, int, int, int], int], level: Level, rng: Random) -> M:
    """The best move found before `value(move, depth, alpha, beta)` raises `Spent`."""
    ranked = [(move, rng.randint(-level.noise, level.noise)) for move in moves]
    rng.shuffle(ranked)
    if len(ranked) == 1 or rng.random() < level.slips:
        return ranked[0][0]
    with suppress(Spent):
        for depth in range(1, level.depth + 1):
            best = -INFINITY
            for index, (move, error) in enumerate(tuple(ranked)):
                bar = best - error
                if index and value(move, depth, bar, bar + 1) <= bar:
                    continue
                score = value(move, depth, bar, INFINITY)
                if score > bar:
                    best = score if abs(score) > DECIDED else score + error
                    ranked.insert(0, ranked.pop(index))
            if abs(best) >= WIN - depth:
                break
    return ranked[0][0]


def hasty(moves: Sequence[M], looks: Callable[[M], int], level: Level, rng: Random) -> M | None:
    """The move that looks best, on the turns when this level forgets that the other side moves too."""
    if not level.haste or rng.random() >= level.haste:
        return None
    return max(moves, key=lambda move: looks(move) + rng.uniform(-level.noise, level.noise))


class Table(dict[object, tuple[int, int, int, M]]):
    """A transposition table: for a position, the depth searched, bounds on its score, and its best move."""

    def store(self, key: object, depth: int, score: int, alpha: int, beta: int, move: M) -> None:
        # A win is counted in plies from the root, so it would be wrong for a position met at another ply.
        if abs(score) > DECIDED:
            depth = -1
        self[key] = (depth, score if score > alpha else -INFINITY, score if score < beta else INFINITY, move)
