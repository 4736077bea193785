"""The running score of a match and the rematches that led to it."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from matches.core.table import Table
from matches.models import Result, Seat

from .models import Rematch

POINTS = {Result.WIN.value: 1.0, Result.DRAW.value: 0.5}


class Score(NamedTuple):
    played: int
    points: list[float]
    """By the seats of the match asked about."""


def score(table: Table) -> Score:
    """Up to and including this match. An aborted one does not count."""
    matches: dict[str, list[Seat]] = defaultdict(list)
    for seat in Seat.objects.filter(match__in=series_until(table.id)).order_by("arrival"):
        matches[seat.match_id].append(seat)
    totals: dict[tuple[str, int], float] = defaultdict(float)
    for seats in matches.values():
        for who, seat in _identified(seats).items():
            totals[who] += POINTS.get(seat.result, 0)
    here = {seat.number: totals[who] for who, seat in _identified(matches[table.id]).items()}
    played = sum(1 for seats in matches.values() if seats and seats[0].result)
    return Score(played, [here.get(seat, 0) for seat in range(table.terms.setup.seats)])


def series_until(match_id: str) -> list[str]:
    series = Rematch.objects.filter(following=match_id).values("series")
    before = dict(Rematch.objects.filter(series__in=series).values_list("following", "previous"))
    chain = [match_id]
    while chain[-1] in before:
        chain.append(before[chain[-1]])
    return chain


def _identified(seats: Iterable[Seat]) -> dict[tuple[str, int], Seat]:
    """Bots have no name, but sit down in the same order at every table of a series."""
    nameless = count()
    return {("user", s.user_id) if s.user_id else ("nameless", next(nameless)): s for s in seats}
