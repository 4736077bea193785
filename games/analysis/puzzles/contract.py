"""A puzzle, and what the finder must know about each game to make one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from games.engines import State


@dataclass(frozen=True, slots=True)
class Puzzle:
    """It is played under the game's default rule set."""

    position: str
    """A FEN, with the solver to move."""
    solution: tuple[str, ...]
    """The solver's actions and the replies, in turn. The first and the last are the solver's."""
    themes: tuple[str, ...]
    rating: int
    """A first guess from the shape of the solution, for solvers' results to correct."""


@dataclass(frozen=True, slots=True)
class Standard:
    winning: int
    """The least score of the one right move."""
    harmless: int
    """The most that any other move may score. Between the two it is unclear, and no puzzle."""
    prize: int
    """The material that a combination must gain, in men or pawns."""
    glance: float
    """The seconds given to each position of a game, to find candidates."""
    proof: float
    """The seconds given to each step of a candidate."""
    lead: Callable[[State], int]
    """White's material less Black's."""
    is_ending: Callable[[State], bool]
    is_obvious: Callable[[State, str, State, str], bool]
    """Whether, after that state, action and state, the last action is one that anybody would play."""
    describe: Callable[[Sequence[State], Sequence[str]], tuple[list[str], int]]
    """The themes and rating of a solution, given its states and its actions."""
