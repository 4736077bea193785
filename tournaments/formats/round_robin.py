"""Round robin: everyone meets everyone, once or twice, in the order of the Berger tables."""

from . import fide, results
from .contest import Contest, EntryId, Meeting, Standing

TIEBREAKS = ("DE", "SB", "WIN")


def rounds(contest: Contest) -> int:
    size = len(contest.entrants)
    return max(1, size - 1 + size % 2) * (2 if contest.double else 1)


def next_round(contest: Contest) -> list[Meeting]:
    """The next round, or every round if all the games start at once."""
    if contest.round >= rounds(contest) or len(contest.staying) < 2:
        return []
    last = rounds(contest) if contest.all_at_once else contest.round + 1
    schedule = _schedule(contest)
    return [
        contest.meeting(number, table, pair)
        if len(pair) == 2
        else Meeting(number, table, pair, results.NO_POINT)
        for number in range(contest.round + 1, last + 1)
        for table, pair in enumerate(sorted(schedule[number - 1], key=len, reverse=True), 1)
    ]


def standings(contest: Contest) -> list[Standing]:
    tiebreaks = fide.tiebreaks(contest, TIEBREAKS, swiss=False)

    def merit(entry: EntryId) -> tuple[float, ...]:
        direct, *others = tiebreaks[entry].values()  # the direct encounter is a place: the lower the better
        return contest.points[entry], -direct, *others

    return contest.ranked(merit, tiebreaks)


def _schedule(contest: Contest) -> list[list[tuple[EntryId, ...]]]:
    entries = list(contest.seeds)
    cycle = [
        [tuple(entries[seed - 1] for seed in pair if seed <= len(entries)) for pair in pairs]
        for pairs in fide.berger(len(entries))
    ]
    if not contest.double:
        return cycle
    # FIDE swaps the first cycle's last two rounds, so that nobody has one colour three times running.
    return cycle[:-2] + cycle[-2:][::-1] + [[pair[::-1] for pair in pairs] for pairs in cycle]
