"""The 32 dark squares as bits of an integer. A square is its bit, and a set of squares is their sum.

Bits 4, 13, 22 and 31 are left out, so that a diagonal step is always a shift by 4 or 5, and a step
off the side lands on no square:

    8    32  33  34  35
    7  27  28  29  30
    6    23  24  25  26
    5  18  19  20  21
    4    14  15  16  17
    3   9  10  11  12
    2     5   6   7   8
    1   0   1   2   3
        a b c d e f g h
"""

from collections.abc import Iterator
from typing import NamedTuple

SQUARES = {
    f"{letter}{rank + 1}": 1 << (9 * rank + file) // 2
    for rank in range(8)
    for file, letter in enumerate("abcdefgh")
    if (rank + file) % 2 == 0
}
NAMES = {square: name for name, square in SQUARES.items()}
BOARD = sum(NAMES)
ROWS = tuple(sum(square for square, name in NAMES.items() if name[1] == rank) for rank in "12345678")
CROWNING_ROW = (ROWS[7], ROWS[0])
LONG_DIAGONAL = sum(1 << 5 * step for step in range(8))


class Position(NamedTuple):
    white: int
    black: int
    kings: int
    turn: int
    """The seat to move: 0 is White."""


def each(squares: int) -> Iterator[int]:
    while squares:
        square = squares & -squares
        yield square
        squares ^= square


def _ray(square: int, shift: int) -> tuple[int, ...]:
    following = square << shift if shift > 0 else square >> -shift
    return (following, *_ray(following, shift)) if following & BOARD else ()


# The diagonals that leave each square, nearest square first.
RAYS = {square: tuple(filter(None, (_ray(square, shift) for shift in (4, 5, -4, -5)))) for square in NAMES}
