"""All that a format knows of a tournament: who is in it, who has met whom, and how that went."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from . import results

EntryId = int


class Entrant(NamedTuple):
    id: EntryId
    rating: int = 0
    withdrawn: bool = False
    byes: tuple[int, ...] = ()
    """The rounds that it has asked to sit out, for half a point each."""


class Meeting(NamedTuple):
    round: int
    table: int
    entries: tuple[EntryId, ...]
    """White first. One alone has a bye."""
    result: str | None = None

    @property
    def winner(self) -> EntryId | None:
        place = results.winner(self.result)
        return None if place is None else self.entries[place]

    def points_of(self, entry: EntryId) -> float:
        return results.points(self.result, self.entries.index(entry))


class Standing(NamedTuple):
    rank: int
    entry: EntryId
    points: float
    tiebreaks: Mapping[str, float]


@dataclass(frozen=True)
class Contest:
    entrants: tuple[Entrant, ...]
    """The first seed first."""
    meetings: tuple[Meeting, ...] = field(default=(), repr=False)
    rounds: int | None = None
    """How many a Swiss is to have."""
    double: bool = False
    all_at_once: bool = False
    third_place: bool = False
    heat_size: int = 2

    @cached_property
    def round(self) -> int:
        """The latest that has been paired; 0 before the first."""
        return max((meeting.round for meeting in self.meetings), default=0)

    @cached_property
    def seeds(self) -> dict[EntryId, int]:
        return {entrant.id: seed for seed, entrant in enumerate(self.entrants, 1)}

    @cached_property
    def staying(self) -> frozenset[EntryId]:
        return frozenset(entrant.id for entrant in self.entrants if not entrant.withdrawn)

    @cached_property
    def points(self) -> dict[EntryId, float]:
        points = dict.fromkeys(self.seeds, 0.0)
        for meeting in self.meetings:
            for entry in meeting.entries:
                points[entry] += meeting.points_of(entry)
        return points

    @property
    def running(self) -> bool:
        return any(meeting.result is None for meeting in self.meetings)

    def of_round(self, number: int) -> list[Meeting]:
        return [meeting for meeting in self.meetings if meeting.round == number]

    def meeting(self, round_: int, table: int, entries: Sequence[EntryId]) -> Meeting:
        """A new meeting. It is already decided if nobody is left to play against."""
        return Meeting(
            round_, table, tuple(entries), results.by_default([e in self.staying for e in entries])
        )

    def ranked(
        self, merit: Callable[[EntryId], Any], tiebreaks: Mapping[EntryId, Mapping[str, float]] | None = None
    ) -> list[Standing]:
        """The standings, greatest merit first. Equals share a rank, and are listed by seed."""
        merits = {entry: merit(entry) for entry in self.seeds}
        rows: list[Standing] = []
        for place, entry in enumerate(sorted(merits, key=merits.__getitem__, reverse=True), 1):
            rank = rows[-1].rank if rows and merits[rows[-1].entry] == merits[entry] else place
            rows.append(Standing(rank, entry, self.points[entry], tiebreaks[entry] if tiebreaks else {}))
        return rows

    def by_seed(self, entries: Iterable[EntryId]) -> list[EntryId]:
        return sorted(entries, key=self.seeds.__getitem__)
