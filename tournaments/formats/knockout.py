"""Knock-out in a bracket. Tables 1 and 2 send their winners to the next round's table 1, and so on."""

from collections.abc import Sequence

from .contest import Contest, EntryId, Meeting, Standing

TIEBREAKS = ()
THIRD_PLACE_TABLE = 2
"""Of the last round."""


def rounds(contest: Contest) -> int:
    return max(1, (len(contest.entrants) - 1).bit_length())


def next_round(contest: Contest) -> list[Meeting]:
    number = contest.round + 1
    if number > rounds(contest):
        return []
    places = _first_places(contest) if number == 1 else _winners(contest)
    pairs = [places[index : index + 2] for index in range(0, len(places), 2)]
    if contest.third_place and number == rounds(contest) > 1:
        semifinals = contest.of_round(contest.round)
        pairs.append(
            [e for meeting in semifinals if meeting.winner for e in meeting.entries if e != meeting.winner]
        )
    return [
        contest.meeting(number, table, _in_colour_order(contest, pair))
        for table, pair in enumerate(pairs, 1)
        if any(pair)
    ]


def standings(contest: Contest) -> list[Standing]:
    """By how far each went. Those who went out in the same round share a rank."""
    reached = dict.fromkeys(contest.seeds, 1.0)
    for meeting in contest.meetings:
        if is_for_third_place(contest, meeting):
            if meeting.winner:
                reached[meeting.winner] += 0.5
        elif meeting.winner:
            reached[meeting.winner] = meeting.round + 1
    return contest.ranked(reached.__getitem__)


def is_for_third_place(contest: Contest, meeting: Meeting) -> bool:
    return meeting.round == rounds(contest) and meeting.table == THIRD_PLACE_TABLE


def _first_places(contest: Contest) -> list[EntryId | None]:
    """The bracket from top to bottom. The best seeds get the byes, and meet as late as they can."""
    seeds = [1]
    for _round in range(rounds(contest)):
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) + 1 - seed)]
    entries = list(contest.seeds)
    return [entries[seed - 1] if seed <= len(entries) else None for seed in seeds]


def _winners(contest: Contest) -> list[EntryId | None]:
    winners = {meeting.table: meeting.winner for meeting in contest.of_round(contest.round)}
    return [winners.get(table + 1) for table in range(2 ** (rounds(contest) - contest.round))]


def _in_colour_order(contest: Contest, pair: Sequence[EntryId | None]) -> list[EntryId]:
    """The better seed starts with White in the first round, with Black in the second, and so on."""
    entries = contest.by_seed(filter(None, pair))
    return entries[::-1] if contest.round % 2 else entries
