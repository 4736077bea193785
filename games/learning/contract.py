"""What a lesson is made of. Every sentence is English, marked for the catalogues."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from .scenes import Scene


@dataclass(frozen=True)
class Task:
    """One action that the learner is asked for. Actions are separated by spaces; `*` stands for anything."""

    goal: str
    right: str
    """The actions that meet the goal. The first one is the hint."""
    replies: str = ""
    """What the other seats then do, each action by the seat whose turn it is."""
    stars: str = ""
    """The squares of a board that get a star."""
    wrong: Mapping[str, str] = field(default_factory=dict)
    """A word for legal actions that miss the goal. The first that fits is said."""

    def is_met_by(self, action: str) -> bool:
        return _fits(action, self.right)

    def hint(self, legal: tuple[str, ...]) -> str:
        return next(action for wanted in self.right.split() for action in legal if _fits(action, wanted))

    def word_for(self, action: str) -> str | None:
        return next((word for patterns, word in self.wrong.items() if _fits(action, patterns)), None)


@dataclass(frozen=True)
class Step:
    """One idea."""

    key: str
    title: str
    idea: str
    scene: Scene
    tasks: tuple[Task, ...]
    praise: str
    seat: int = 0
    """The learner's."""
    opening: str = ""
    """Actions that the learner watches before the first task."""


@dataclass(frozen=True)
class Lesson:
    steps: tuple[Step, ...]
    tips: tuple[str, ...]

    def step(self, key: str) -> Step | None:
        return next((step for step in self.steps if step.key == key), None)


def _fits(action: str, patterns: str) -> bool:
    return any(fnmatchcase(action, pattern) for pattern in patterns.split())
