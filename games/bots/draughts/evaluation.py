"""What a damas position is worth when nothing is about to be taken, in hundredths of a man."""

from functools import lru_cache

from games.engines.draughts.board import BOARD, LONG_DIAGONAL, NAMES, ROWS, Position, each

MAN = 100
FIRST_KING, LATER_KING = 290, 190
RUNAWAY = 130

# A man's square, for White, while the board is crowded: hold the centre and keep the back row shut.
PLACES = {
    **{"a1": -4, "c1": 11, "e1": 14, "g1": 8},
    **{"b2": 0, "d2": 2, "f2": 3, "h2": -4},
    **{"a3": -1, "c3": 5, "e3": 7, "g3": 2},
    **{"b4": 1, "d4": 7, "f4": 8, "h4": -3},
    **{"a5": -2, "c5": 10, "e5": 6, "g5": 2},
    **{"b6": 7, "d6": 10, "f6": 10, "h6": 6},
    **{"a7": 8, "c7": 14, "e7": 14, "g7": 14},
}
# Its row, once the board has emptied: run.
ADVANCE = (0, 2, 5, 10, 18, 28, 40)

LEFT = sum(square for square, name in NAMES.items() if name[0] in "abc")
RIGHT = sum(square for square, name in NAMES.items() if name[0] in "fgh")
EDGES = sum(square for square, name in NAMES.items() if name[0] in "ah")
FAR_HALF = sum(ROWS[4:7])
TOP_BIT = BOARD.bit_length() - 1


def _turned(squares: int) -> int:
    """The squares as seen from the other side of the board."""
    return sum(1 << TOP_BIT - (square.bit_length() - 1) for square in each(squares))


def _cone(square: int) -> int:
    """Where a black man could still stop a white one that runs from this square."""
    file, rank = map(ord, NAMES[square])
    return sum(other for other, name in NAMES.items() if abs(ord(name[0]) - file) <= ord(name[1]) - rank)


CONES = {square: _cone(square) for square in each(FAR_HALF)}
Runners = tuple[tuple[int, int], ...]


def evaluate(position: Position, house: bool) -> int:
    """For the side to move."""
    white, black, kings, turn = position
    white_men, black_men = white & ~kings, black & ~kings
    white_early, white_late, white_runners = _formation(white_men, False)
    black_early, black_late, black_runners = _formation(black_men, True)
    pieces = (white | black).bit_count()
    crowding = min(max(pieces - 6, 0), 12)
    score = ((white_early - black_early) * crowding + (white_late - black_late) * (12 - crowding)) // 12

    # A lead counts for more as the board empties, so the side ahead exchanges.
    lead = white.bit_count() - black.bit_count()
    score += lead * (MAN + 2 * (24 - pieces))
    score += _freedom(white_men, black_men, BOARD ^ white ^ black)
    if white_runners and not black & kings:
        score += max(0 if cone & black else worth for cone, worth in white_runners)
    if black_runners and not white & kings:
        score -= max(0 if cone & white else worth for cone, worth in black_runners)
    if kings:
        score += _crowns(white & kings) - _crowns(black & kings)
        ahead, behind = (white, black) if score > 0 else (black, white)
        if behind & kings and not house:
            # It takes four pieces to hunt down a king.
            score //= 8 if ahead.bit_count() <= 3 else 2 if ahead.bit_count() == 4 else 1
    return -score if turn else score


@lru_cache(maxsize=1 << 15)
def _formation(men: int, black: bool) -> tuple[int, int, Runners]:
    """One side's men on their own: their worth early and late, and those near enough to run for a crown."""
    men = _turned(men) if black else men
    early = late = 0
    runners = []
    for square in each(men):
        name = NAMES[square]
        row = int(name[1]) - 1
        early += PLACES[name]
        late += ADVANCE[row] + PLACES[name] // 3
        if square & FAR_HALF:
            runners.append((_turned(CONES[square]) if black else CONES[square], RUNAWAY - 25 * (6 - row)))
    columns = (men & men >> 4 & men >> 8).bit_count() + (men & men >> 5 & men >> 10).bit_count()
    alone = (men & ~(men << 4 | men << 5 | men >> 4 | men >> 5)).bit_count()
    lopsided = max(abs((men & LEFT).bit_count() - (men & RIGHT).bit_count()) - 1, 0)
    early += 3 * columns - 4 * alone - 5 * lopsided
    late -= 2 * alone + 3 * lopsided + 4 * (men & EDGES).bit_count()
    return early, late, tuple(runners)


def _freedom(white: int, black: int, empty: int) -> int:
    """White's lead in squares that a man can step to and not be jumped. Running out of them loses."""
    white_steps = (white << 4 & ~(black >> 4) | white << 5 & ~(black >> 5)) & empty
    white_steps &= ~(black >> 4 & empty << 4 | black >> 5 & empty << 5)
    black_steps = (black >> 4 & ~(white << 4) | black >> 5 & ~(white << 5)) & empty
    black_steps &= ~(white << 4 & empty >> 4 | white << 5 & empty >> 5)
    return 5 * (min(white_steps.bit_count(), 5) - min(black_steps.bit_count(), 5))


def _crowns(kings: int) -> int:
    """What the crowns add to the men under them."""
    if not kings:
        return 0
    worth = FIRST_KING - MAN + (kings.bit_count() - 1) * (LATER_KING - MAN)
    return worth + (20 if kings & LONG_DIAGONAL else 0)
