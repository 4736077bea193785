"""What a notation is to the reader, the writer and the site."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from games.engines.contract import Outcome, View

from . import results
from .scanner import Score

WHITE_WON, BLACK_WON, DRAWN, UNFINISHED = (
    results.WHITE_WON,
    results.BLACK_WON,
    results.DRAWN,
    results.UNFINISHED,
)


class Line(ABC):
    """A board that moves are played on, in place, by the engine's rules of movement.

    It keeps no draw counts: elsewhere a draw must be claimed, so real games go on past them.
    """

    @abstractmethod
    def __init__(self, rules: str, position: str | None) -> None:
        """Raises `InvalidSetup` for a bad position."""

    @property
    @abstractmethod
    def fen(self) -> str: ...

    @property
    @abstractmethod
    def turn(self) -> int: ...

    @property
    @abstractmethod
    def move_number(self) -> int: ...

    @abstractmethod
    def legal(self) -> list[str]: ...

    @abstractmethod
    def play(self, action: str) -> None:
        """Raises the engine's `IllegalAction`."""

    @abstractmethod
    def label(self, action: str) -> str:
        """A legal action as a file writes it."""

    @abstractmethod
    def view(self) -> View:
        """As the engine's, for the same board script."""

    @abstractmethod
    def outcome(self) -> Outcome | None:
        """The result, once no move is left."""

    def numbered(self, move: str) -> str:
        return f"{self.move_number}{'...' if self.turn else '.'} {move}"


@dataclass(frozen=True, slots=True)
class Reading:
    """A score's moves, understood."""

    actions: tuple[str, ...]
    position: str | None
    """Where it starts; None is the normal start."""
    fen: str
    """Where it ends."""
    warning: str | None = None
    """A translatable sentence, when the reader had to assume something."""


@dataclass(frozen=True, slots=True)
class Record:
    """A whole game, read from a file or about to be written to one."""

    game: str
    rules: str
    tags: Mapping[str, str]
    actions: Sequence[str]
    position: str | None = None
    result: str = UNFINISHED
    fen: str = ""
    notes: Mapping[int, str] = field(default_factory=dict)
    warning: str | None = None


@dataclass(frozen=True, slots=True)
class Notation:
    extension: str
    media_type: str
    line: type[Line]
    read: Callable[[Score, str], Reading]
    """Takes the rule set."""
    own_tags: Callable[[Sequence[str]], dict[str, str]]
    """The tags that it needs to read these labels back."""
