"""Knock-out at tables of several seats: each heat's winner goes on, until one table is left."""

import math

from .contest import Contest, Meeting, Standing

TIEBREAKS = ()


def rounds(contest: Contest) -> int:
    """Those played, and those still needed. Withdrawals can make them fewer."""
    count, left = contest.round, len(contest.of_round(contest.round) or contest.entrants)
    while left > 1:
        count, left = count + 1, math.ceil(left / contest.heat_size)
    return max(1, count)


def next_round(contest: Contest) -> list[Meeting]:
    """Heats as equal in size as they can be, with the seeds dealt to and fro among them."""
    through = (
        [meeting.winner for meeting in contest.of_round(contest.round)] if contest.round else contest.seeds
    )
    entries = contest.by_seed(contest.staying.intersection(through))
    if len(entries) < 2:
        return []
    count = math.ceil(len(entries) / contest.heat_size)
    heats: list[list[int]] = [[] for _heat in range(count)]
    for index, entry in enumerate(entries):
        lap, heat = divmod(index, count)
        heats[-heat - 1 if lap % 2 else heat].append(entry)
    return [contest.meeting(contest.round + 1, table, heat) for table, heat in enumerate(heats, 1)]


def standings(contest: Contest) -> list[Standing]:
    """By heats won. Of two who won as many, one who stayed to play the next comes first."""
    reached = {entry: meeting.round for meeting in contest.meetings for entry in meeting.entries}
    return contest.ranked(
        lambda entry: (
            contest.points[entry],
            entry in contest.staying or reached.get(entry, 0) > contest.points[entry],
        )
    )
