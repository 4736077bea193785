"""The move generator. A move is one word: the bit numbers of its two ends, and the pieces that it takes."""

from games.engines.draughts.board import BOARD, ROWS

from .jit import Words, compiled, count, inlined, lowest, turned

MOST_MOVES = 200
"""The room for one position's moves. Twelve kings have fewer, and so have the distinct captures."""
TARGET, TAKEN = 6, 12
TOP_ROW = ROWS[7]


@inlined
def step(squares: int, direction: int) -> int:
    """Directions 0 and 1 go up the board, and 2 and 3 down. What leaves the board lands on no square."""
    return squares << 4 + direction if direction < 2 else squares >> 2 + direction


@inlined
def can_capture(own: int, other: int, kings: int) -> bool:
    empty = BOARD ^ own ^ other
    if other & (
        own << 4 & empty >> 4 | own << 5 & empty >> 5 | own >> 4 & empty << 4 | own >> 5 & empty << 5
    ):
        return True
    if own & kings:
        for direction in range(4):
            front = step(own & kings, direction) & empty
            while front:
                front = step(front, direction)
                if step(front & other, direction) & empty:
                    return True
                front &= empty
    return False


@inlined
def can_step(own: int, other: int, kings: int) -> bool:
    return (own << 4 | own << 5 | (own & kings) >> 4 | (own & kings) >> 5) & (BOARD ^ own ^ other) != 0


@inlined
def _keep_if_longest(memory: Words, start: int, end: int, move: int) -> int:
    """Routes that take the same pieces between the same squares are one move."""
    if end > start:
        more = count(move >> TAKEN) - count(memory[start] >> TAKEN)
        if more < 0:
            return end
        if more > 0:
            end = start
    for index in range(start, end):
        if memory[index] == move:
            return end
    memory[end] = move
    return min(end + 1, start + MOST_MOVES - 1)


@compiled
def _jump(memory: Words, start: int, end: int, move: int, prey: int, empty: int, flying: bool) -> int:
    """Carries a capture on in every way. A jumped piece leaves `prey` but never joins `empty`."""
    at, ended = 1 << (move >> TARGET & 63), True
    for direction in range(4):
        victim = step(at, direction)
        while flying and victim & empty:
            victim = step(victim, direction)
        landing = step(victim & prey, direction) & empty
        while landing:
            ended = False
            further = move & ~(63 << TARGET) | lowest(landing) << TARGET | victim << TAKEN
            end = _jump(memory, start, end, further, prey ^ victim, empty, flying)
            landing = step(landing, direction) & empty if flying else 0
    return _keep_if_longest(memory, start, end, move) if ended and move >> TAKEN else end


@inlined
def list_captures(memory: Words, start: int, own: int, other: int, kings: int) -> int:
    """Writes the longest captures from `start` on, and returns where they end."""
    empty, end = BOARD ^ own ^ other, start
    beside_prey = (empty >> 4 & other) >> 4 | (empty >> 5 & other) >> 5
    beside_prey |= (empty << 4 & other) << 4 | (empty << 5 & other) << 5
    capturers = own & (beside_prey | kings)
    while capturers:
        bit = lowest(capturers)
        capturers &= capturers - 1
        end = _jump(memory, start, end, bit | bit << TARGET, other, empty | 1 << bit, kings >> bit & 1 != 0)
    return end


@inlined
def list_steps(memory: Words, start: int, own: int, other: int, kings: int) -> int:
    """Writes the moves that take nothing from `start` on, and returns where they end."""
    empty, end = BOARD ^ own ^ other, start
    for shift in range(4, 6):
        movers = own & ~kings & empty >> shift
        while movers:
            bit = lowest(movers)
            movers &= movers - 1
            memory[end] = bit | bit + shift << TARGET
            end += 1
    movers = own & kings
    while movers:
        bit = lowest(movers)
        movers &= movers - 1
        for direction in range(4):
            target = step(1 << bit, direction) & empty
            while target:
                memory[end] = bit | lowest(target) << TARGET
                end += 1
                target = step(target, direction) & empty
    return end


@compiled
def list_moves(memory: Words, start: int, own: int, other: int, kings: int) -> int:
    if can_capture(own, other, kings):
        return list_captures(memory, start, own, other, kings)
    return list_steps(memory, start, own, other, kings)


@inlined
def play(own: int, other: int, kings: int, move: int) -> tuple[int, int, int]:
    """The position after the move, turned for the side that moves next."""
    origin, target, taken = 1 << (move & 63), 1 << (move >> TARGET & 63), move >> TAKEN & BOARD
    kings &= ~taken
    kings = kings ^ origin ^ target if kings & origin else kings | target & TOP_ROW
    return turned(other ^ taken), turned(own ^ origin ^ target), turned(kings) if kings else 0
