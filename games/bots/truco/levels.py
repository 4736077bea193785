"""All that sets the levels apart."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Level:
    deals: int
    """How many ways it imagines the unseen cards."""
    bluffs: float
    """How often it takes a bluff that looks as if it would pay."""
    slips: float = 0.0
    """How often it plays just any card, unless the trick is its partner's."""
    optimism: float = 0.0
    """The share of lost hands that it counts as won when it bets."""
    covers: bool = True
    reads: bool = False
    """It draws conclusions from the other seats' bets and cards."""
    learned: bool = False
    """It bets by the stored strategy, bluffs included."""


LEVELS = {
    1: Level(deals=1, bluffs=0.1, slips=0.6, optimism=0.4, covers=False),
    2: Level(deals=6, bluffs=0.15, slips=0.1, optimism=0.1),
    3: Level(deals=96, bluffs=0.6, reads=True),
    4: Level(deals=128, bluffs=0.0, learned=True),
}
