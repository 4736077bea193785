"""What every game is to the rest of the site. The match core knows a game through this file alone."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

OptionValue = bool | int | str
View = dict[str, Any]


def gettext_noop(message: str) -> str:
    """Marks a sentence for the catalogues. Engines load no Django, so the site translates it later."""
    return message


TURN_REFUSALS = {
    "game_over": gettext_noop("The game is over."),
    "not_your_turn": gettext_noop("It is not your turn."),
}
"""The codes and words that every game shares."""


class RuleError(ValueError):
    """A `code` for programs, and a translatable `message` with its `params` for people."""

    def __init__(self, code: str, message: str, **params: object) -> None:
        super().__init__(message % params if params else message)
        self.code = code
        self.message = message
        self.params = params


class IllegalAction(RuleError):
    """The seat may not do that now. The text never names a card hidden from that seat."""


class InvalidSetup(RuleError):
    """No match can start with that game, rule set, seat count, option or position."""


@dataclass(frozen=True, slots=True)
class Outcome:
    winners: tuple[int, ...]
    reason: str


class State(ABC):
    """One moment of a match. It never changes: `apply` returns the next one."""

    __slots__ = ()

    @property
    @abstractmethod
    def to_act(self) -> tuple[int, ...]:
        """The seats the game waits for; empty once it is over."""

    @property
    @abstractmethod
    def outcome(self) -> Outcome | None: ...

    @abstractmethod
    def legal(self, seat: int) -> tuple[str, ...]:
        """The seat's actions. One outside `to_act` may have some: calls, or a turn that it may seize."""

    @abstractmethod
    def apply(self, seat: int, action: str) -> "State":
        """The state after the action, or `IllegalAction`."""

    @abstractmethod
    def view(self, seat: int | None) -> View:
        """What that seat may know, ready for JSON. `None` is a spectator."""

    def open_view(self) -> View:
        """The view with every hand face up, for replaying a match that has ended."""
        return self.view(None)

    def label(self, action: str) -> str:
        """A legal action as a move list writes it, such as `Nf3`."""
        return action

    def harmless_actions(self, seat: int) -> tuple[str, ...]:
        """What the server plays, in order, for an absent seat. With none, its flag falls."""
        return ()

    def flag_outcome(self, seat: int) -> Outcome:
        """The result when a seat of a two-seat game runs out of time."""
        return Outcome((1 - seat,), "timeout")

    @property
    def call_window(self) -> float:
        """Seconds that live play leaves for calls before it takes the next turn action."""
        return 0.0

    @property
    def bot_slowness(self) -> float:
        """How many times its usual pause a bot takes here, so that people can get in before it."""
        return 1.0


@dataclass(frozen=True, slots=True)
class Setup:
    """Everything that a first state follows from, checked and with every option resolved."""

    game: str
    rules: str
    seats: int
    options: Mapping[str, OptionValue]
    version: int
    position: str | None = None


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    help: str
    choices: Mapping[OptionValue, str]
    """The values that the pages offer, with the words for each."""
    numbers: range | None = None
    """Whole numbers that are allowed as well."""
    number_words: str = ""
    """The words for such a number, which is `%(n)d`."""
    help_not_for: tuple[OptionValue, ...] = (False,)
    """The values under which `help` would be untrue, so a table that has one leaves it out."""
    live_only: bool = False
    """It is a race, so a correspondence table cannot turn it on."""
    friendly_from: int | None = None
    """The new-table form turns it on for an unrated table of at least so many seats."""


@dataclass(frozen=True, slots=True)
class RuleSet:
    label: str
    summary: str
    options: Mapping[str, OptionValue]
    """Every option that this rule set takes, with its own value for it."""
    basis: str | None = None
    """The part of `summary` that holds whatever options are chosen. None if all of it does."""

    def is_kept_by(self, options: Mapping[str, OptionValue]) -> bool:
        """Whether a table changed none of its options. A match that is older than an option lacks it."""
        return options.items() <= self.options.items()


@dataclass(frozen=True, slots=True)
class Game:
    key: str
    name: str
    rule_sets: Mapping[str, RuleSet]
    """The first is the default."""
    options: Mapping[str, Option]
    first_state: Callable[[Setup, bytes], State]
    """Takes the seed, which only a dealt game reads. It raises `InvalidSetup` for a bad position."""
    reasons: Mapping[str, str]
    """The words for each `Outcome.reason` that the engine gives."""
    seat_counts: tuple[int, ...] = (2,)
    default_seats: int = 2
    version: int = 1
    """Raised when a rule changes. Stored matches keep theirs, so the engine keeps the old rule too."""
    dealt: bool = False
    """It has a seed and hidden cards, and so no starting position, draw offer or takeback."""
    two_sides: bool = False
    """Even seats play against odd ones. Otherwise each seat plays for itself."""
    calls: frozenset[str] = frozenset()
    """Actions that are not turns: they make nothing stale and stop no clock."""
    never_stale: frozenset[str] = frozenset()
    conceal: Callable[[str], str] = field(default=str)
    """An action as the other seats may read it while the match lasts."""
    check: Callable[[Setup], None] | None = None
    """Raises `InvalidSetup` for options that do not go together."""

    def side(self, seat: int) -> int:
        return seat % 2 if self.two_sides else seat
