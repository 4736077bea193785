"""What an engine is asked, and what it answers."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.engines import Setup, State

PROVEN = 10_000
"""A score beyond this is a proven win or loss."""


@dataclass(frozen=True, slots=True)
class Line:
    actions: tuple[str, ...]
    """A move, and the best play after it as far as the engine saw. Never empty."""
    score: int
    """For the side to move, in hundredths of a man or pawn. A win in n plies is 100,000 - n."""
    depth: int = 0
    """The plies that were searched."""


@dataclass(frozen=True, slots=True)
class Engine:
    name: str
    quick: bool
    """It is a stand-in that only takes a quick look, and misses what a strong player would see."""
    pace: int
    """About how many positions it searches in a second of one core."""


@dataclass(frozen=True, slots=True)
class Question:
    """A position that has been checked and is not finished, and how hard to look at it."""

    setup: Setup
    actions: tuple[str, ...]
    state: State
    lines: int
    nodes: int
    seconds: float

    @property
    def legal(self) -> tuple[str, ...]:
        return self.state.legal(self.state.to_act[0])


class AnalysisFailed(RuntimeError):
    """The engine crashed, hung or answered nonsense. The question was sound, and may be asked again."""


def playable(state: State, actions: Sequence[str]) -> tuple[str, ...]:
    """The actions as far as the rules allow them: to the end of the game, or to the first illegal one."""
    for count, action in enumerate(actions):
        if state.outcome or action not in state.legal(state.to_act[0]):
            return tuple(actions[:count])
        state = state.apply(state.to_act[0], action)
    return tuple(actions)
