"""Arena: for a set time, whoever is free is paired with someone near them in the standings."""

from collections import Counter
from collections.abc import Mapping
from itertools import combinations

from . import results
from .contest import Contest, EntryId, Meeting, Standing

TIEBREAKS = ("WIN", "SB")
PATIENCE_SECONDS = 5
"""How long two who have just played each other wait for anyone else to come free."""
GROUP = 40
"""Matching takes cubic time, so a crowd is matched in groups of neighbours."""


def rounds(contest: Contest) -> int:
    return 1


def next_round(contest: Contest) -> list[Meeting]:
    """An arena has one long round, which `pair` fills."""
    return []


def pair(contest: Contest, waiting: Mapping[EntryId, float]) -> list[Meeting]:
    """New meetings among those who wait, given with the seconds that each has waited."""
    busy = {entry for meeting in contest.meetings if meeting.result is None for entry in meeting.entries}
    free = [entry for entry in contest.by_seed(waiting) if entry in contest.staying and entry not in busy]
    if len(free) % 2:
        free.remove(min(reversed(free), key=waiting.__getitem__))
    free.sort(key=contest.points.__getitem__, reverse=True)
    whites = Counter(meeting.entries[0] for meeting in contest.meetings)
    whites.subtract(meeting.entries[1] for meeting in contest.meetings)
    pairs = [
        sorted(contest.by_seed(both), key=whites.__getitem__)
        for start in range(0, len(free), GROUP)
        for both in _matched(contest, free[start : start + GROUP], waiting)
    ]
    return [contest.meeting(1, table, both) for table, both in enumerate(pairs, len(contest.meetings) + 1)]


def standings(contest: Contest) -> list[Standing]:
    tiebreaks = {entry: dict.fromkeys(TIEBREAKS, 0.0) for entry in contest.seeds}
    for meeting in contest.meetings:
        if meeting.result not in results.UNPLAYED:
            for entry, rival in (meeting.entries, meeting.entries[::-1]):
                tiebreaks[entry]["SB"] += meeting.points_of(entry) * contest.points[rival]
        if meeting.winner:
            tiebreaks[meeting.winner]["WIN"] += 1
    return contest.ranked(lambda entry: (contest.points[entry], *tiebreaks[entry].values()), tiebreaks)


def _matched(
    contest: Contest, group: list[EntryId], waiting: Mapping[EntryId, float]
) -> list[tuple[EntryId, ...]]:
    """As many pairs as can be made: new opponents before old ones, and near ones before far ones."""
    import networkx

    met = Counter(frozenset(meeting.entries) for meeting in contest.meetings)
    last = {entry: frozenset(meeting.entries) for meeting in contest.meetings for entry in meeting.entries}
    graph = networkx.Graph()
    for (high, first), (low, second) in combinations(enumerate(group), 2):
        both = frozenset((first, second))
        again = both in (last.get(first), last.get(second))
        if again and len(contest.staying) > 2 and max(waiting[first], waiting[second]) < PATIENCE_SECONDS:
            continue
        graph.add_edge(high, low, weight=low - high + 5 * met[both] + GROUP * again)
    return [(group[a], group[b]) for a, b in sorted(map(sorted, networkx.min_weight_matching(graph)))]
