"""Builds the endgame tables, working back from the positions that are lost.

Every result starts as a draw. A position is judged by its moves, and judged again whenever a position that it
leads to changes, until nothing does.
"""

from itertools import combinations

import numpy as np

from games.engines.draughts.board import BOARD, NAMES, ROWS
from games.engines.draughts.endings import ENDING_LIMIT

from .endings import (
    BLOCKS,
    DIRECTORY_BYTES,
    LOST,
    MOST_PIECES,
    POSITIONS,
    STARTS,
    address,
    in_five_move_ending,
    position_number,
)
from .jit import ByteArray, Bytes, WordArray, Words, compiled, pointer, turned
from .moves import MOST_MOVES, TOP_ROW, list_moves, play, step

BOTTOM_ROW = ROWS[0]
LONGEST = 126
# While a position is judged, its best result at each count follows its moves in memory.
BEST = MOST_MOVES
FAR = 1_000


def build() -> np.ndarray:
    sides = {pieces: _sides(pieces) for pieces in range(1, MOST_PIECES)}
    kinds = np.zeros(POSITIONS, np.int8)
    for own, other in BLOCKS:
        _classify(ByteArray(kinds[STARTS[own, other] :]), sides[own], sides[other])
    tables = _blank_tables(kinds == 2)
    stale, memory = (kinds > 0).astype(np.int8), np.zeros(BEST + ENDING_LIMIT, np.int64)
    for total in range(2, MOST_PIECES + 1):
        blocks = [(int(STARTS[a, b]), sides[a], sides[b]) for a, b in BLOCKS if a + b == total]
        while sum(_sweep(ByteArray(tables), ByteArray(stale), WordArray(memory), *block) for block in blocks):
            pass
    return tables


def _sides(pieces: int) -> WordArray:
    """In the order of their numbers, each side's squares and its kings. One that cannot be has no squares."""
    squares = sorted(NAMES)
    rows = []
    for side in sorted(combinations(range(64), pieces), key=lambda side: side[::-1]):
        held = {squares[piece % 32] for piece in side}
        kings = sum(squares[piece % 32] for piece in side if piece >= 32)
        rows += [sum(held) if len(held) == pieces else 0, kings]
    return WordArray(np.array(rows, np.int64))


def _blank_tables(in_ending: np.ndarray) -> np.ndarray:
    flags = np.packbits(in_ending, bitorder="little").view("<u4").astype(np.int64)
    counts = in_ending.reshape(-1, 32).sum(axis=1)
    directory = flags | (np.cumsum(counts) - counts) << 32
    tables = np.zeros(DIRECTORY_BYTES + POSITIONS + (ENDING_LIMIT - 1) * int(counts.sum()), np.int8)
    tables[:DIRECTORY_BYTES] = directory.astype("<i8").view(np.int8)
    return tables


@compiled
def _classify(kinds: ByteArray, owns: WordArray, others: WordArray) -> None:
    """0 for a number that is no position, 2 for a position in a five-move ending, and 1 for any other."""
    number = 0
    for first in range(0, len(owns), 2):
        for second in range(0, len(others), 2):
            own, other, kings = owns[first], others[second], owns[first + 1] | others[second + 1]
            if own and other and not own & other and not (own & TOP_ROW | other & BOTTOM_ROW) & ~kings:
                kinds[number] = 1 + in_five_move_ending(own, other, kings)
            number += 1


@compiled
def _judge(tables: Bytes, memory: Words, number: int, own: int, other: int, kings: int) -> bool:
    """Works a position's results out from those after its moves. Returns whether any changed."""
    inside = in_five_move_ending(own, other, kings)
    counts = ENDING_LIMIT if inside else 1
    for played in range(counts):
        memory[BEST + played] = -FAR
    for index in range(list_moves(memory, 0, own, other, kings)):
        next_own, next_other, next_kings = play(own, other, kings, memory[index])
        at = address(tables, position_number(next_own, next_other, next_kings)) if next_own else 0
        counting = inside and in_five_move_ending(next_own, next_other, next_kings)
        for played in range(counts):
            theirs = tables[at] if next_own else LOST
            if counting and theirs != LOST:
                theirs = tables[at + played + 1] if played + 1 < ENDING_LIMIT else 0
            worth = FAR + theirs if theirs < 0 else theirs + 1 - FAR if theirs else 0
            memory[BEST + played] = max(memory[BEST + played], worth)
    at, changed = address(tables, number), False
    for played in range(counts):
        best = memory[BEST + played]
        plies = FAR - abs(best)
        result = 0 if plies > LONGEST else plies if best > 0 else LOST - plies
        changed |= tables[at + played] != result
        tables[at + played] = result
    return changed


@compiled
def _mark_earlier(stale: Bytes, own: int, other: int, kings: int) -> None:
    """Marks the positions one move before this one. Not captures: fewer pieces are finished first."""
    own, other, kings = turned(other), turned(own), turned(kings)
    empty, movers = BOARD ^ own ^ other, own
    while movers:
        piece = movers & -movers
        movers ^= piece
        for direction in range(4):
            origin = step(piece, direction) & empty
            if origin and direction >= 2 and (piece & TOP_ROW or not piece & kings):
                stale[position_number(own ^ piece ^ origin, other, kings & ~piece)] = 1
            while origin and piece & kings:
                stale[position_number(own ^ piece ^ origin, other, kings ^ piece ^ origin)] = 1
                origin = step(origin, direction) & empty


@compiled
def _sweep(
    tables: ByteArray, stale: ByteArray, memory: WordArray, number: int, owns: WordArray, others: WordArray
) -> int:
    """Judges the stale positions of one block, which starts at `number`. Returns how many changed."""
    changes = 0
    for first in range(0, len(owns), 2):
        for second in range(0, len(others), 2):
            if stale[number]:
                stale[number] = 0
                own, other, kings = owns[first], others[second], owns[first + 1] | others[second + 1]
                if _judge(pointer(tables), pointer(memory), number, own, other, kings):
                    _mark_earlier(pointer(stale), own, other, kings)
                    changes += 1
            number += 1
    return changes
