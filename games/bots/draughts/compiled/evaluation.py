"""What a quiet position is worth, in hundredths of a man: a sum of weights that `scripts/tune-damas` fits.

Each side has the same terms, seen from its own side of the board. A term is an index into the weights, and a
weight has one value for a full board and one for an empty one.
"""

import json
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from games.engines.draughts.board import BOARD, LONG_DIAGONAL, ROWS

from ..evaluation import LEFT, RIGHT
from .jit import Words, compiled, count, inlined, turned

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
FULL_BOARD = 24

# How many values each kind of term takes.
SIZES = {
    "men": 13,
    "kings": 4 * 2 * 2,  # how many, whether the other side has one, and whether one holds the long diagonal
    "forces": 24 * 24,  # the men and kings of both sides, when they are few
    "freedom": 10,  # safe steps
    "balance": 13,  # men on the left less men on the right
    "runaway": 4 * 2,  # how near its crown a man is that no man can stop, and whether a king could
    "tempo": 5,  # being on the move, with or without the opposition
    "rows": 7 * 16,  # the side's men on each row
    "windows": 9 * 3**6,  # both sides' men on six neighbouring squares, three rows by four files
}
MEN, KINGS, FORCES, FREEDOM, BALANCE, RUNAWAY, TEMPO, ROW, WINDOW, WEIGHTS = accumulate(
    SIZES.values(), initial=0
)
if TYPE_CHECKING:
    Terms = tuple[int, ...]
else:
    Terms = tuple[(int,) * 23]  # Numba needs to know how many.

ODD_ROWS = sum(ROWS[1::2])
FIFTH_ROW, SIXTH_ROW, SEVENTH_ROW = ROWS[4:7]
# A window's squares, shifted down to bit 0, as the digits of a number in base 3. Odd rows lie differently.
TERNARY = np.array(
    [
        [sum(3**digit for digit, bit in enumerate(shape) if bits >> bit & 1) for bits in range(2048)]
        for shape in ((0, 1, 5, 6, 9, 10), (0, 1, 4, 5, 9, 10))
    ],
    np.int16,
)


def read_weights() -> np.ndarray:
    """Each as its value on a full board and on an empty one."""
    stored = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return np.concatenate([np.array(stored[name], np.int64).T for name in SIZES])


def packed(weights: np.ndarray) -> np.ndarray:
    """Both values in one word, so that one addition sums both."""
    return (weights[:, 0] << 32) + weights[:, 1]


@inlined
def _window(men: int, enemies: int, number: int) -> int:
    row = number // 3
    shift = (9 * row + 1) // 2 + number % 3
    pattern = TERNARY[row & 1, men >> shift & 2047] + 2 * TERNARY[row & 1, enemies >> shift & 2047]
    return int(WINDOW + 3**6 * number + pattern)


@inlined
def _row(men: int, row: int) -> int:
    return ROW + 16 * row + (men >> (9 * row + 1) // 2 & 15)


@inlined
def _runaway(men: int, other: int) -> int:
    guarded = other
    for _ in range(3):
        guarded |= (guarded >> 4 | guarded >> 5) & BOARD
    free = men & ~guarded
    return 3 if free & SEVENTH_ROW else 2 if free & SIXTH_ROW else 1 if free & FIFTH_ROW else 0


@inlined
def _freedom(own: int, men: int, other: int) -> int:
    """The squares that a man can step to and not be jumped."""
    empty = BOARD ^ own ^ other
    steps = (men << 4 & ~(other >> 4) | men << 5 & ~(other >> 5)) & empty
    jumped = (
        other >> 4 & empty << 4 | other >> 5 & empty << 5 | other << 4 & empty >> 4 | other << 5 & empty >> 5
    )
    return count(steps & ~jumped)


@inlined
def terms(own: int, other: int, kings: int, moving: bool) -> Terms:
    men, enemies = own & ~kings, other & ~kings
    crowns, their_crowns = min(count(own & kings), 3), min(count(other & kings), 3)
    opposition = count((own | other) & ODD_ROWS) & 1
    return (
        MEN + count(men),
        KINGS + 4 * crowns + 2 * (their_crowns > 0) + (own & kings & LONG_DIAGONAL != 0),
        FORCES + 24 * (4 * min(count(men), 5) + crowns) + 4 * min(count(enemies), 5) + their_crowns,
        FREEDOM + (9 if crowns else min(_freedom(own, men, other), 8)),
        BALANCE + 6 + max(-6, min(6, count(men & LEFT) - count(men & RIGHT))),
        RUNAWAY + 2 * _runaway(men, other) + (their_crowns > 0),
        TEMPO + (0 if not moving else 1 if kings else 2 if count(own) != count(other) else 3 + opposition),
        _row(men, 0), _row(men, 1), _row(men, 2), _row(men, 3), _row(men, 4), _row(men, 5), _row(men, 6),
        _window(men, enemies, 0), _window(men, enemies, 1), _window(men, enemies, 2),
        _window(men, enemies, 3), _window(men, enemies, 4), _window(men, enemies, 5),
        _window(men, enemies, 6), _window(men, enemies, 7), _window(men, enemies, 8),
    )  # fmt: skip


@inlined
def winnable(own: int, other: int, kings: int) -> int:
    """In eighths, how much of a lead counts. It takes four pieces to hunt down a king."""
    lead = count(own) + 2 * count(own & kings) - count(other) - 2 * count(other & kings)
    ahead, behind = (own, other) if lead > 0 else (other, own)
    if not behind & kings:
        return 8
    return 1 if count(ahead) <= 3 else 4 if count(ahead) == 4 else 8


@inlined
def _sum(weights: Words, own: int, other: int, kings: int, moving: bool) -> int:
    total = 0
    for term in terms(own, other, kings, moving):
        total += weights[term]
    return total


@compiled
def evaluate(weights: Words, own: int, other: int, kings: int, house: bool) -> int:
    """For the side to move."""
    total = _sum(weights, own, other, kings, True)
    total -= _sum(weights, turned(other), turned(own), turned(kings), False)
    full = total + (1 << 31) >> 32
    empty, pieces = total - (full << 32), count(own | other)
    score = (full * pieces + empty * (FULL_BOARD - pieces)) // FULL_BOARD
    return score * winnable(own, other, kings) // 8 if kings and not house else score


@inlined
def evaluate_plainly(own: int, other: int, kings: int) -> int:
    """Material and advancement alone: where tuning starts, and what it is measured against."""
    score = 100 * (count(own) - count(other)) + 200 * (count(own & kings) - count(other & kings))
    for row in range(1, 7):
        squares = 15 << (9 * row + 1) // 2 & ~kings
        score += 3 * (row * count(own & squares) - (7 - row) * count(other & squares))
    return score
