"""Alpha-beta with a transposition table, the draw counts of both rule sets, and the endgame tables."""

from itertools import accumulate

import numpy as np

from games.engines.draughts.endings import ENDING_LIMIT, QUIET_LIMIT

from ...deepening import DECIDED, INFINITY, WIN
from .endings import LOST, MOST_PIECES, look_up, next_count
from .evaluation import WEIGHTS, evaluate, evaluate_plainly
from .jit import ByteArray, Bytes, WordArray, Words, compiled, count, inlined, pointer
from .moves import MOST_MOVES, can_capture, can_step, list_captures, list_moves, list_steps, play

DEEPEST = 120
# One array holds all that a search remembers. The weights come first, and the transposition table last.
(
    NODES,  # positions searched so far
    LIMIT,  # the search gives up beyond this many; another thread may lower it
    HOUSE,
    PLAIN,  # evaluate by material and advancement alone
    HAS_TABLES,
    PRESSING,  # of two drawn endings, prefer the one that is harder for the other side
    SLOTS,  # in the transposition table: a power of two
    PATH,  # the keys of the game's last positions, then one for each ply
    MERIT,  # for each pair of squares, how often that move has turned out best
    MOVES,  # each ply's
    TABLE,
) = accumulate((*[1] * 7, QUIET_LIMIT + DEEPEST + 1, 64 * 64, MOST_MOVES * (DEEPEST + 1)), initial=WEIGHTS)
ROOT = PATH + QUIET_LIMIT

AT_LEAST, AT_MOST = 1, 2
NO_MOVE = 255
# While a move waits to be tried, its word also holds its place in the list and, above that, its promise.
PLACE, PROMISE = 48, 56
FULL_MERIT = 1 << 14
# A won ending that the twenty-move count might still save.
LIKELY_WIN = 3_000


@inlined
def _mix(key: int, bits: int) -> int:
    mixed = np.uint64(key ^ bits) * np.uint64(0x9E3779B97F4A7C15)
    return np.int64(mixed ^ mixed >> np.uint64(29))  # type: ignore[return-value]


@inlined
def position_key(own: int, other: int, kings: int) -> int:
    return _mix(_mix(_mix(1, own), other), kings)


@inlined
def _table_key(memory: Words, key: int, quiet: int, ending: int) -> int:
    """The counts are part of a position once they are near enough to matter."""
    return _mix(key, ending + 1 + 16 * (quiet if memory[HOUSE] or 2 * quiet >= QUIET_LIMIT else 0))


@inlined
def _slot(memory: Words, key: int) -> int:
    return int(TABLE + 2 * (key & memory[SLOTS] - 1))


@inlined
def _repeats(memory: Words, key: int, ply: int, quiet: int) -> bool:
    """A third time in the game draws. A second within the search could be repeated again."""
    times = 0
    for back in range(4, quiet + 1, 2):
        if memory[ROOT + ply - back] == key:
            times += 2 if back <= ply else 1
    return times >= 2


@inlined
def _estimate(memory: Words, own: int, other: int, kings: int, quiet: int) -> int:
    if memory[PLAIN]:
        score = evaluate_plainly(own, other, kings)
    else:
        score = evaluate(memory, own, other, kings, memory[HOUSE] != 0)
    if not quiet:
        return score
    if memory[HOUSE]:
        # Each quiet ply brings the side with more pieces nearer to winning on the count.
        return score + 15 * quiet * max(-1, min(1, count(own) - count(other)))
    return score * (2 * QUIET_LIMIT - quiet) // (2 * QUIET_LIMIT)


@inlined
def _next_move(memory: Words, index: int, end: int) -> int:
    """Brings the most promising of the moves that are left to `index`."""
    best = index
    for later in range(index + 1, end):
        if memory[later] > memory[best]:
            best = later
    move: int = memory[best]
    memory[best] = memory[index]
    memory[index] = move
    return move


@inlined
def _learn(memory: Words, start: int, index: int) -> None:
    """The move at `index` was the best, and those before it were tried in vain."""
    at = MERIT + (memory[index] & 4095)
    memory[at] += FULL_MERIT - memory[at] >> 4
    for earlier in range(start, index):
        at = MERIT + (memory[earlier] & 4095)
        memory[at] -= FULL_MERIT + memory[at] >> 4


@compiled
def negamax(
    memory: Words,
    tables: Bytes,
    own: int,
    other: int,
    kings: int,
    depth: int,
    alpha: int,
    beta: int,
    ply: int,
    quiet: int,
    ending: int,
) -> int:
    """The score for the side to move. It means nothing once `NODES` has passed `LIMIT`."""
    memory[NODES] += 1
    capturing = can_capture(own, other, kings)
    if not (capturing or can_step(own, other, kings)):
        return ply - WIN
    key = position_key(own, other, kings)
    memory[ROOT + ply] = key
    if quiet >= QUIET_LIMIT or ending == ENDING_LIMIT:
        return (WIN - ply) * max(-1, min(1, count(own) - count(other))) if memory[HOUSE] else 0
    if quiet >= 4 and not memory[HOUSE] and _repeats(memory, key, ply, quiet):
        return 0
    if alpha >= WIN - ply - 1:
        return alpha

    if count(own | other) <= MOST_PIECES and memory[HAS_TABLES]:
        result = look_up(tables, own, other, kings, ending)
        if not result:
            return _estimate(memory, own, other, kings, quiet) // 8 if memory[PRESSING] else 0
        sign, plies = (1, result) if result > 0 else (-1, LOST - result)
        # No win in the tables needs so many quiet plies in a row, if the count starts from nothing.
        if quiet + plies <= QUIET_LIMIT or not quiet:
            return sign * (WIN - ply - plies)
        if depth <= 0:
            return sign * (LIKELY_WIN - plies)

    # At the horizon, a side under threat gets one more move to answer it.
    if ply >= DEEPEST or not (capturing or depth > 0 or (depth == 0 and can_capture(other, own, kings))):
        return _estimate(memory, own, other, kings, quiet)
    if memory[NODES] > memory[LIMIT]:
        return 0

    start = MOVES + MOST_MOVES * ply
    end = list_captures(memory, start, own, other, kings) if capturing else start
    if end == start + 1:
        own, other, kings = play(own, other, kings, memory[start])
        ending = ending if memory[HOUSE] else next_count(own, other, kings, ending)
        quiet -= quiet  # With a constant 0 in the call to itself, Numba's cached copy would not load.
        return -negamax(memory, tables, own, other, kings, depth, -beta, -alpha, ply + 1, quiet, ending)

    key = _table_key(memory, key, quiet, ending)
    slot, favourite, narrow = _slot(memory, key), NO_MOVE, beta - alpha == 1
    if depth > 0 and memory[slot] == key:
        known = memory[slot + 1]
        favourite, score = known & 255, known >> 24
        if narrow and known >> 8 & 255 >= depth:
            score -= ply if score > DECIDED else -ply if score < -DECIDED else 0
            if known >> 16 & (AT_LEAST if score >= beta else AT_MOST):
                return score

    # What a much shallower search finds far too good will hardly turn out bad.
    if narrow and depth >= 3 and abs(beta) < LIKELY_WIN // 2:
        bar = beta + 25 + 4 * depth
        score = negamax(memory, tables, own, other, kings, depth * 2 // 5, bar - 1, bar, ply, quiet, ending)
        if score >= bar:
            return score if score > DECIDED else score - (bar - beta)
        if memory[slot] == key:
            favourite = memory[slot + 1] & 255
        end = list_captures(memory, start, own, other, kings) if capturing else start

    if not capturing:
        end = list_steps(memory, start, own, other, kings)
    for index in range(start, end):
        promise = 127 if index - start == favourite else 63 + memory[MERIT + (memory[index] & 4095)] // 265
        memory[index] |= promise << PROMISE | index - start << PLACE

    best, best_index, floor = -INFINITY, start, alpha
    for index in range(start, end):
        move = _next_move(memory, index, end)
        a, b, c = play(own, other, kings, move)
        still = quiet + 1 if kings >> (move & 63) & 1 and not capturing else 0
        counted = ending if memory[HOUSE] or not c else next_count(a, b, c, ending)
        tried, less, score = index - start, 1, INFINITY
        if tried:
            if depth >= 2 and not capturing and tried >= (2 if narrow else 3):
                less = 3 if narrow and tried >= 5 and depth >= 5 else 2
            score = -negamax(
                memory, tables, a, b, c, depth - less, -floor - 1, -floor, ply + 1, still, counted
            )
        if score > floor and (not tried or less > 1 or score < beta):
            score = -negamax(memory, tables, a, b, c, depth - 1, -beta, -floor, ply + 1, still, counted)
        if memory[NODES] > memory[LIMIT]:
            return 0
        if score > best:
            best, best_index = score, index
            if score >= beta:
                break
            floor = max(floor, score)

    if best > alpha:
        favourite = memory[best_index] >> PLACE & 255
        if not capturing:
            _learn(memory, start, best_index)
    if depth > 0 and (memory[slot] != key or memory[slot + 1] >> 8 & 255 <= depth or not narrow):
        bounds = AT_LEAST * (best > alpha) | AT_MOST * (best < beta)
        score = best + (ply if best > DECIDED else -ply if best < -DECIDED else 0)
        memory[slot] = key
        memory[slot + 1] = score << 24 | bounds << 16 | depth << 8 | favourite
    return best


@compiled
def search(
    memory: WordArray,
    tables: ByteArray,
    own: int,
    other: int,
    kings: int,
    depth: int,
    alpha: int,
    beta: int,
    quiet: int,
    ending: int,
) -> int:
    """Searches a position one ply below the root."""
    return negamax(pointer(memory), pointer(tables), own, other, kings, depth, alpha, beta, 1, quiet, ending)


@compiled
def favourite_move(memory: WordArray, own: int, other: int, kings: int, quiet: int, ending: int) -> int:
    """The best move that the search remembers for a position, or 0."""
    words = pointer(memory)
    key = _table_key(words, position_key(own, other, kings), quiet, ending)
    slot = _slot(words, key)
    index = MOVES + (memory[slot + 1] & 255)
    return (
        int(memory[index])
        if memory[slot] == key and index < list_moves(words, MOVES, own, other, kings)
        else 0
    )
