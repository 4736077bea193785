"""Results as they are written: `1-0`, `1/2-1/2`, `+-` for a win by default, `0-1-0` for a heat of three."""

from collections.abc import Sequence

FIRST_WINS, SECOND_WINS, DRAW = "1-0", "0-1", "1/2-1/2"
FIRST_BY_DEFAULT, SECOND_BY_DEFAULT, NOBODY = "+-", "-+", "--"
UNPLAYED = (FIRST_BY_DEFAULT, SECOND_BY_DEFAULT, NOBODY)
OF_TWO = (FIRST_WINS, SECOND_WINS, DRAW, *UNPLAYED)

# An entry that is alone in its pairing has a point, half a point or nothing.
FULL_BYE, HALF_BYE, NO_POINT = FIRST_BY_DEFAULT, DRAW, NOBODY


def won_by(place: int, size: int) -> str:
    return "-".join("1" if each == place else "0" for each in range(size))


def possible(size: int) -> tuple[str, ...]:
    """The results that a pairing of so many entries can have."""
    return OF_TWO if size == 2 else (*(won_by(place, size) for place in range(size)), NOBODY)


def by_default(present: Sequence[bool]) -> str | None:
    """The result when no more than one entry is there. None if there is a game to play."""
    if sum(present) > 1:
        return None
    if not any(present):
        return NOBODY
    place = present.index(True)
    return UNPLAYED[place] if len(present) <= 2 else won_by(place, len(present))


def winner(result: str | None) -> int | None:
    """The winner's place in the pairing, counting from 0."""
    if result is None or result in (DRAW, NOBODY):
        return None
    return result.index("+") if result in UNPLAYED else result.split("-").index("1")


def points(result: str | None, place: int) -> float:
    return 0.5 if result == DRAW else float(winner(result) == place)
