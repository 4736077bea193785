"""The counts that end a game in which nobody is getting anywhere."""

from .board import LONG_DIAGONAL, Position
from .moves import Move

QUIET_LIMIT = 40
ENDING_LIMIT = 10

# Each side as (kings, men).
KING, TWO_KINGS, KING_AND_MAN = (1, 0), (2, 0), (1, 1)
SMALL_ENDINGS = {
    (TWO_KINGS, TWO_KINGS),
    (TWO_KINGS, KING),
    (TWO_KINGS, KING_AND_MAN),
    (KING, KING),
    (KING_AND_MAN, KING),
}


def is_quiet(position: Position, move: Move) -> bool:
    """A king's move that takes nothing."""
    return bool(move.origin & position.kings) and not move.captured


def in_five_move_ending(position: Position) -> bool:
    white, black, kings, _ = position
    if not (white & kings and black & kings) or (white | black).bit_count() > 4:
        return False
    for side, other in ((white, black), (black, white)):
        if (_force(side, kings), _force(other, kings)) in SMALL_ENDINGS:
            return True
        if side.bit_count() == 3 and other & LONG_DIAGONAL:
            return True
    return False


def ending_count(position: Position, before: int | None) -> int | None:
    """Plies since the game entered the five-move endings, given the count a ply ago. None outside them."""
    if not in_five_move_ending(position):
        return None
    return 0 if before is None else before + 1


def _force(side: int, kings: int) -> tuple[int, int]:
    return (side & kings).bit_count(), (side & ~kings).bit_count()
