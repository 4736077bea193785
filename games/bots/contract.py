"""What a bot is given. It is all that its seat has seen, so a bot cannot cheat."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from games.engines.contract import Setup, View

LEVELS = (1, 2, 3)


@dataclass(frozen=True, slots=True)
class Situation:
    setup: Setup
    seat: int
    view: View
    legal: tuple[str, ...]
    log: tuple[tuple[int, str], ...]
    """The seat and action of each move in force, as this seat may read them."""
    on_turn: bool = True
    """False when the seat could only make a call."""
    level: int = LEVELS[-1]
    seconds: float = 0.8
    """The most that the bot may think."""
    may_leave: bool = False
    """Its side was asked a question, and a partner will be given it next if this seat says nothing."""


Bot = Callable[[Situation, Random], str | None]
"""Returns one of `legal`. It may return None off turn, to make no call, and with `may_leave`."""
