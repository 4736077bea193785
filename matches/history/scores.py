from collections.abc import Mapping
from dataclasses import dataclass

from matches.models import Result


@dataclass(frozen=True, slots=True)
class Score:
    wins: int = 0
    draws: int = 0
    losses: int = 0

    @classmethod
    def of(cls, counts: Mapping[str, int]) -> "Score":
        """From the number of matches with each `Result`."""
        return cls(*(counts.get(result, 0) for result in (Result.WIN, Result.DRAW, Result.LOSS)))

    def __add__(self, other: "Score") -> "Score":
        return Score(self.wins + other.wins, self.draws + other.draws, self.losses + other.losses)

    @property
    def matches(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def won_percent(self) -> int:
        return round(100 * self.wins / (self.matches or 1))

    @property
    def unbeaten_percent(self) -> int:
        return round(100 * (self.wins + self.draws) / (self.matches or 1))
