"""Swiss: a set number of rounds, each between entries on about the same score who have not met."""

from dataclasses import replace
from functools import lru_cache

from . import fide, results
from .contest import Contest, Entrant, EntryId, Meeting, Standing

TIEBREAKS = ("BH/C1", "BH", "SB", "WIN")
GROUP = 60


def usual_rounds(size: int) -> int:
    """One more than it takes to leave a single winner, where the field is large enough to pair them."""
    return max(1, min((size - 1).bit_length() + 1, (size + 1) // 2 + (size in (3, 4))))


def rounds(contest: Contest) -> int:
    return contest.rounds or usual_rounds(len(contest.entrants))


def next_round(contest: Contest, in_groups: bool = False) -> list[Meeting]:
    number = contest.round + 1
    if number > rounds(contest) or len(contest.staying) < 2:
        return []
    resting = [e.id for e in contest.entrants if not e.withdrawn and number in e.byes]
    present = contest.staying.difference(resting)
    pair = _in_groups if in_groups else fide.dutch
    pairs = pair(replace(contest, rounds=rounds(contest)), present) if present else []
    if pairs is None:
        return []
    meetings = [contest.meeting(number, table, both) for table, both in enumerate(pairs, 1)]
    return meetings + [
        Meeting(number, table, (entry,), results.HALF_BYE)
        for table, entry in enumerate(resting, len(pairs) + 1)
    ]


def standings(contest: Contest) -> list[Standing]:
    """Points count at once. Tie-breaks are those of the last whole round, as FIDE defines no others."""
    whole = contest.round - contest.running
    tiebreaks = _tiebreaks(tuple(contest.seeds), tuple(m for m in contest.meetings if m.round <= whole))
    return contest.ranked(lambda entry: (contest.points[entry], *tiebreaks[entry].values()), tiebreaks)


def _in_groups(contest: Contest, present: frozenset[EntryId]) -> list[tuple[EntryId, ...]] | None:
    """The Dutch system within each stretch of the standings. It is quick, and keeps the absolute rules."""
    order = sorted(contest.by_seed(present), key=contest.points.__getitem__, reverse=True)
    pairs: list[tuple[EntryId, ...]] = []
    while order:
        size = GROUP if len(order) >= 2 * GROUP else len(order)
        if (found := fide.dutch(contest, frozenset(order[:size]))) is None:
            return fide.dutch(contest, present)
        pairs, order = pairs + found, order[size:]
    return pairs


@lru_cache(maxsize=16)
def _tiebreaks(
    entries: tuple[EntryId, ...], meetings: tuple[Meeting, ...]
) -> dict[EntryId, dict[str, float]]:
    return fide.tiebreaks(Contest(tuple(map(Entrant, entries)), meetings), TIEBREAKS, swiss=True)
