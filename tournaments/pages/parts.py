"""The parts of a tournament's page that are the same for everyone on the same tab."""

import math
from collections.abc import Callable, Mapping
from itertools import groupby
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from games.engines import resolve
from matches.templatetags.listings import rules_words
from tournaments.entering.entries import takes_entries
from tournaments.formats import FORMATS, knockout, results
from tournaments.formats.contest import Meeting
from tournaments.models import Format, Stage, Tournament
from tournaments.organising import rulings

from . import words
from .overview import Overview

PAGE = 50
PROJECTOR = "projector"


class Tab(NamedTuple):
    name: str
    number: int = 0
    """A round or a page. With 0, the current round or the first page."""
    scoring: bool = False
    """It has the organiser's buttons for results."""

    @classmethod
    def asked(cls, query: Mapping[str, Any], organiser: bool) -> "Tab":
        name, number = query.get("tab", ""), query.get("n", "")
        known = name if name in _CONTEXTS else ""
        wanted = int(number) if number.isascii() and number.isdecimal() and len(number) < 4 else 0
        return cls(known, wanted, organiser and known in ("", "round"))


class Cell(NamedTuple):
    """One game in the crosstable."""

    text: str
    meaning: str = ""
    kind: str = ""


def tabs(tournament: Tournament) -> dict[str, str]:
    """The tabs that it has now, the usual one first."""
    if tournament.round == 0:
        return {"entries": _("Entries"), "about": _("About")}
    round_ = {"round": _("Games") if tournament.format == Format.ARENA else _("Pairings")}
    standings = {"standings": _("Standings")}
    if tournament.format == Format.KNOCKOUT:
        middle = {"bracket": _("Bracket")} | round_ | standings
    else:
        middle = (
            standings
            | round_
            | ({} if tournament.format == Format.ARENA else {"crosstable": _("Crosstable")})
        )
    first = round_ if tournament.in_person and tournament.status == Stage.PLAYING else {}
    return first | middle | {"about": _("About")}


def drawn(overview: Overview, tab: Tab) -> str:
    """The tab's HTML, in the active language."""
    if tab not in overview.drawn:
        offered = tabs(overview.tournament)
        name = tab.name if tab.name in (*offered, PROJECTOR) else next(iter(offered))
        context = {"overview": overview, "tournament": overview.tournament, "tabs": offered, "tab": name}
        context |= _CONTEXTS[name](overview, tab)
        page = "projected" if name == PROJECTOR else "shared"
        overview.drawn[tab] = render_to_string(f"tournaments/{page}.html", context)
    return overview.drawn[tab]


def _entries(overview: Overview, tab: Tab) -> dict[str, Any]:
    return {"entries": list(overview.named.values())}


def _standings(overview: Overview, tab: Tab) -> dict[str, Any]:
    pages = max(1, math.ceil(len(overview.rows) / PAGE))
    page = min(tab.number or 1, pages)
    codes = overview.rows[0].standing.tiebreaks if overview.rows else ()
    return {
        "rows": overview.rows[(page - 1) * PAGE : page * PAGE],
        "number": page,
        "pages": [(n + 1, f"{n * PAGE + 1}–{min((n + 1) * PAGE, len(overview.rows))}") for n in range(pages)],
        "tiebreaks": [(code, *words.TIEBREAKS[code]) for code in codes],
    }


def _round(overview: Overview, tab: Tab) -> dict[str, Any]:
    tournament = overview.tournament
    unfinished = (each.round for each in overview.contest.meetings if each.result is None)
    number = min(tab.number or next(unfinished, tournament.round), tournament.round)
    arena = tournament.format == Format.ARENA
    bouts = overview.bouts(latest=PAGE) if arena else overview.bouts(number) if number else []
    scoring = tab.scoring and tournament.status != Stage.CANCELLED
    return {
        "number": number,
        "pages": [] if arena else [(n, n) for n in range(1, tournament.round + 1)],
        # Under the last result that is tapped in, so that nobody scrolls back for it.
        "offers_next": scoring and tournament.in_person and not (tournament.over or overview.pending),
        "bouts": [(bout, rulings.allowed(tournament, bout.pairing) if scoring else []) for bout in bouts],
    }


def _crosstable(overview: Overview, tab: Tab) -> dict[str, Any]:
    """A column for each round of a Swiss, or for each opponent in a round robin."""
    context = _standings(overview, tab)
    lines = {row.standing.entry: line for line, row in enumerate(overview.rows, 1)}
    by_opponent = overview.tournament.format == Format.ROUND_ROBIN
    columns = range(1, (len(lines) if by_opponent else overview.tournament.round) + 1)
    grid: dict[int, dict[int, list[Cell]]] = {
        row.standing.entry: {n: [] for n in columns} for row in context["rows"]
    }
    for meeting in overview.contest.meetings:
        for entry in grid.keys() & meeting.entries:
            rival = next((other for other in meeting.entries if other != entry), 0)
            if (column := lines.get(rival, 0) if by_opponent else meeting.round) in columns:
                grid[entry][column].append(
                    _cell(overview, meeting, entry, rival, "" if by_opponent else lines.get(rival, ""))
                )
    rows = [(lines[row.standing.entry], row, grid[row.standing.entry].values()) for row in context["rows"]]
    return context | {"rows": rows, "columns": columns, "by_opponent": by_opponent}


def _cell(overview: Overview, meeting: Meeting, entry: int, rival: int, line: int | str) -> Cell:
    points = meeting.points_of(entry)
    if not rival:
        return Cell(words.points(points), _("Bye"), "bye")
    names = [overview.named[each].name for each in meeting.entries]
    against = _("Against %(rivals)s") % {"rivals": overview.named[rival].name}
    if meeting.result is None:
        sign, meaning, kind = "…", against, ""
    else:
        sign = ("+" if points else "−") if meeting.result in results.UNPLAYED else words.points(points)
        meaning = f"{against}: {words.result_in_full(meeting.result, names)}"
        kind = {1.0: "won", 0.5: "drew", 0.0: "lost"}[points]
    return Cell(f"{sign}\xa0({line})" if line else sign, meaning, kind)


def _bracket(overview: Overview, tab: Tab) -> dict[str, Any]:
    """Each round's column, with a gap for every pairing that is still to come."""
    tournament, contest = overview.tournament, overview.contest
    played = {
        number: list(bouts) for number, bouts in groupby(overview.bouts(), lambda bout: bout.pairing.round)
    }
    last = FORMATS[tournament.system].rounds(contest)
    columns, third = [], None
    for number in range(1, last + 1):
        bouts: list[Any] = played.get(number, [])
        if tournament.system == Format.KNOCKOUT:
            by_table = {bout.pairing.table: bout for bout in bouts}
            third = by_table.get(knockout.THIRD_PLACE_TABLE) if number == last else None
            bouts = [by_table.get(table + 1) for table in range(2 ** (last - number))]
        columns.append((words.round_name(tournament, number), bouts or [None]))
    return {"columns": columns, "third": third}


def _about(overview: Overview, tab: Tab) -> dict[str, Any]:
    changes = [
        (ruling, [overview.named[entry].name for entry in ruling.pairing.entries if entry in overview.named])
        for ruling in rulings.record(overview.tournament)
    ]
    tournament = overview.tournament
    played_by = rules_words(resolve(tournament.game, tournament.rules, tournament.seats, tournament.options))
    return {"game_rules": played_by, "rules": words.rules(tournament), "changes": changes}


def _projector(overview: Overview, tab: Tab) -> dict[str, Any]:
    return _round(overview, tab) | _entries(overview, tab) | {"may_join": takes_entries(overview.tournament)}


_CONTEXTS: dict[str, Callable[[Overview, Tab], dict[str, Any]]] = {
    "entries": _entries,
    "standings": _standings,
    "round": _round,
    "crosstable": _crosstable,
    "bracket": _bracket,
    "about": _about,
    PROJECTOR: _projector,
}
