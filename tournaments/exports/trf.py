"""FIDE's Tournament Report File, which pairing programs and rating officers read."""

import unicodedata
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from tournaments.formats import FORMATS, results, round_robin, swiss
from tournaments.formats.contest import Contest, EntryId, Meeting

_NOT_PAIRED = "0000 - Z"
_BYES = {results.FULL_BYE: "0000 - U", results.HALF_BYE: "0000 - H", results.NO_POINT: _NOT_PAIRED}


class Heading(NamedTuple):
    name: str
    format: str
    began: date | None = None
    ended: date | None = None


def write(heading: Heading, contest: Contest, names: Mapping[EntryId, str]) -> str:
    """The file for a Swiss, a round robin or a knock-out of two at a table."""
    format_ = FORMATS[heading.format]
    kind, code, tiebreaks = {
        "swiss": ("Individual: Swiss-System", "FIDE_DUTCH", swiss.TIEBREAKS),
        "round_robin": (
            "Individual: Round Robin",
            "FIDE_DOUBLEROUNDROBIN" if contest.double else "BERGER_ROUNDROBIN",
            round_robin.TIEBREAKS,
        ),
        "knockout": ("Individual: Knock-out", "CUSTOM_KNOCKOUT", ()),
    }[heading.format]
    # One that ended early had only the rounds that were played, and its tie-breaks count no others.
    rounds = contest.round if heading.ended and contest.round else format_.rounds(contest)
    records = {
        "012": _plain(heading.name),
        "042": heading.began and f"{heading.began:%Y/%m/%d}",
        "052": heading.ended and f"{heading.ended:%Y/%m/%d}",
        "062": len(contest.entrants),
        "072": sum(entrant.rating > 0 for entrant in contest.entrants),
        "092": kind,
        "142": rounds,
        "152": "W",
        "192": code,
        "212": tiebreaks and ",".join(["PTS", *tiebreaks]),
        "XXR": rounds,  # the number of rounds again, for programs older than record 142
    }
    lines = [f"{key} {value}" for key, value in records.items() if value]
    standings = {row.entry: row for row in format_.standings(contest)}
    cells = {(e, m.round): _cell(contest, m, e) for m in contest.meetings for e in m.entries}
    for seed, entrant in enumerate(contest.entrants, 1):
        row = standings[entrant.id]
        name = _plain(names[entrant.id]) or f"Player {seed}"
        games = "".join(f"  {cells.get((entrant.id, n + 1), _NOT_PAIRED)}" for n in range(contest.round))
        lines.append(
            f"001 {seed:4}      {name:33.33} {entrant.rating or '':4}{row.points:32.1f} {row.rank:4}{games}"
        )
    return "".join(f"{line}\r\n" for line in lines)


def _cell(contest: Contest, meeting: Meeting, entry: EntryId) -> str:
    if len(meeting.entries) == 1:
        return _BYES[meeting.result or results.NO_POINT]
    place, points = meeting.entries.index(entry), meeting.points_of(entry)
    if meeting.result is None:
        sign = " "
    elif meeting.result in results.UNPLAYED:
        sign = "+" if points else "-"
    else:
        sign = {1.0: "1", 0.5: "=", 0.0: "0"}[points]
    return f"{contest.seeds[meeting.entries[1 - place]]:4} {'wb'[place]} {sign}"


def _plain(text: str) -> str:
    """Without accents: TRF's columns are counted in bytes, and its readers agree on ASCII alone."""
    return " ".join(unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().split())
