"""One lesson for each game that has one, by the game's key."""

from ..contract import Lesson
from . import chess, draughts, truco, uno

LESSONS: dict[str, Lesson] = {
    "chess": chess.LESSON,
    "draughts": draughts.LESSON,
    "truco": truco.LESSON,
    "uno": uno.LESSON,
}
