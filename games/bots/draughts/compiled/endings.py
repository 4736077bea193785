"""The five-move endings, and the tables that hold the result of every position of up to four pieces.

A result is one byte: n for a win in n plies, -1 - n for a loss in n, and 0 for a draw. A position in a
five-move ending has ten, one for each count of plies already played in it. The tables begin with a directory:
for each 32 positions, a word with a bit for each that has ten results, and above those bits the number of
such positions before them.
"""

from math import comb

import numpy as np

from games.engines.draughts.board import LONG_DIAGONAL
from games.engines.draughts.endings import ENDING_LIMIT

from .jit import Bytes, compiled, count, inlined, lowest
from .moves import can_capture, can_step

MOST_PIECES = 4
OUTSIDE = -1
"""The count of a position that is in no five-move ending."""
LOST = -1

# A piece is one of 64: a man or a king, on one of 32 squares. A side is a combination of those.
SIDES = np.array([comb(64, pieces) for pieces in range(MOST_PIECES)])
BLOCKS = [(own, total - own) for total in range(2, MOST_PIECES + 1) for own in range(1, total)]
STARTS = np.zeros((MOST_PIECES, MOST_PIECES), np.int64)
POSITIONS = 0
for _own, _other in BLOCKS:
    STARTS[_own, _other] = POSITIONS
    POSITIONS += int(SIDES[_own] * SIDES[_other])
COMBINATIONS = np.array([[comb(piece, nth + 1) for piece in range(64)] for nth in range(MOST_PIECES - 1)])
DIRECTORY_BYTES = POSITIONS // 32 * 8


@inlined
def in_five_move_ending(own: int, other: int, kings: int) -> bool:
    if not (own & kings and other & kings) or count(own | other) > 4:
        return False
    if count(own) == 3:
        return other & LONG_DIAGONAL != 0
    if count(other) == 3:
        return own & LONG_DIAGONAL != 0
    return count((own | other) & ~kings) < 2


@inlined
def next_count(own: int, other: int, kings: int, before: int) -> int:
    return before + 1 if in_five_move_ending(own, other, kings) else OUTSIDE


@inlined
def _side_number(side: int, kings: int) -> int:
    number = nth = 0
    for crowned in range(2):
        pieces = side & kings if crowned else side & ~kings
        while pieces:
            bit = lowest(pieces)
            pieces &= pieces - 1
            number += COMBINATIONS[nth, 32 * crowned + bit - (bit + 4) // 9]
            nth += 1
    return number


@compiled
def position_number(own: int, other: int, kings: int) -> int:
    """Both sides must have a piece, and together at most four."""
    start: int = STARTS[count(own), count(other)]
    return start + _side_number(own, kings) * SIDES[count(other)] + _side_number(other, kings)


@compiled
def address(tables: Bytes, number: int) -> int:
    """Where the results of a position begin."""
    word = 0
    for byte in range(8):
        word |= (tables[number // 32 * 8 + byte] & 255) << 8 * byte
    in_endings = (word >> 32) + count(word & (1 << number % 32) - 1)
    return DIRECTORY_BYTES + number + (ENDING_LIMIT - 1) * in_endings


@compiled
def look_up(tables: Bytes, own: int, other: int, kings: int, ending: int) -> int:
    if not own:
        return LOST
    if ending == ENDING_LIMIT:
        return 0 if can_step(own, other, kings) or can_capture(own, other, kings) else LOST
    return int(tables[address(tables, position_number(own, other, kings)) + max(ending, 0)])
