from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from games.engines.contract import Setup, State, View


@dataclass(frozen=True, slots=True)
class Played:
    setup: Setup
    first: State
    last: State
    moves: Sequence[tuple[int, str]]
    """Each seat and action."""
    winners: Sequence[int]
    left: Sequence[int]
    """Seats given up, in that order."""


@dataclass(frozen=True, slots=True)
class Brief:
    length: int
    """In the game's own unit, which its `length.html` names."""
    ending: View = field(default_factory=dict)
    """What the game's `ending.html` draws. Anyone may see it."""
    opening: str = ""
    facts: Sequence[Mapping[str, int]] = ()
    """By seat. A `place` is counted by table size; the rest are added up for the game's `insights.html`."""
