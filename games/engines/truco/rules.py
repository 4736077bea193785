"""Where paulista and mineiro differ."""

from dataclasses import dataclass

from ..contract import Setup
from .cards import CLEAN_RANKS, RANKS

TARGET = 12
STAKES = {"paulista": (1, 3, 6, 9, 12), "mineiro": (2, 4, 6, 10, 12)}


@dataclass(frozen=True, slots=True)
class Rules:
    seats: int
    stakes: tuple[int, ...]
    ranks: str
    has_vira: bool
    blind_iron_hand: bool
    signals: bool = False
    games_to_win: int = 1

    @classmethod
    def of(cls, setup: Setup) -> "Rules":
        return cls(
            seats=setup.seats,
            stakes=STAKES[setup.rules],
            ranks=CLEAN_RANKS if setup.options.get("clean_deck") else RANKS,
            has_vira=setup.rules == "paulista" and not setup.options.get("fixed_manilhas"),
            blind_iron_hand=bool(setup.options["blind_iron_hand"]),
            signals=bool(setup.options.get("signals")),
            games_to_win=int(setup.options.get("best_of", 1)) // 2 + 1,
        )

    @property
    def brink(self) -> int:
        """The score one plain hand short of winning: 11 in paulista, 10 in mineiro."""
        return TARGET - self.stakes[0]

    def stake_after(self, stake: int) -> int | None:
        return next((step for step in self.stakes if step > stake), None)

    def seats_of(self, side: int) -> tuple[int, ...]:
        return tuple(range(side, self.seats, 2))
