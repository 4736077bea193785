"""A tournament at one version, laid out for its pages. It is read once, however many are looking."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from accounts.shared import Shared
from accounts.social import meeting
from matches import store
from matches.core.table import Table
from tournaments import names
from tournaments.director.contests import contest_of
from tournaments.formats import FORMATS, results
from tournaments.formats.contest import Standing
from tournaments.models import Game, Pairing, Stage, Tournament

FRESH_SECONDS = 30
"""A player's new name changes no tournament's version, and shows after this long."""
BOARDS = 6


class Row(NamedTuple):
    standing: Standing
    named: names.Named


class Side(NamedTuple):
    named: names.Named
    won: bool
    score: float
    """In the games of a series."""


class Board(NamedTuple):
    table: Table
    sides: list[names.Named]


class Bout(NamedTuple):
    """A pairing with its names and games."""

    pairing: Pairing
    sides: list[Side]
    games: list[Game]

    @property
    def names(self) -> list[str]:
        return [side.named.name for side in self.sides]

    @property
    def match_id(self) -> str | None:
        return self.games[-1].match_id if self.games else None


@dataclass
class Overview:
    tournament: Tournament
    seen_by: meeting.Standing
    drawn: dict[object, str] = field(default_factory=dict)
    """The parts of pages that have been made from it."""

    def __post_init__(self) -> None:
        self.contest = contest_of(self.tournament)
        self.named = names.of(self.tournament, self.seen_by)

    @cached_property
    def rows(self) -> list[Row]:
        standings = FORMATS[self.tournament.system].standings(self.contest)
        return [Row(each, self.named[each.entry]) for each in standings if each.entry in self.named]

    @cached_property
    def places(self) -> dict[int, Standing]:
        return {row.standing.entry: row.standing for row in self.rows}

    @cached_property
    def podium(self) -> list[Row]:
        finished = self.tournament.status == Stage.FINISHED
        return [row for row in self.rows[:6] if finished and row.standing.rank <= 3 and row.standing.points]

    @cached_property
    def pending(self) -> int:
        return sum(each.result is None for each in self.contest.meetings)

    @cached_property
    def in_play(self) -> list[tuple[str, list[int]]]:
        """Each match being played, with its entries in seat order; the top table first."""
        games = Game.objects.filter(
            pairing__tournament=self.tournament, pairing__result="", result="", match__isnull=False
        )
        rows = games.order_by("pairing__round", "pairing__table").values_list("match", "sides")
        return (
            []
            if self.tournament.over
            else [(match, sides) for match, sides in rows if set(sides) <= set(self.named)]
        )

    @cached_property
    def boards(self) -> list[Board]:
        """The top tables, less any with a player whom these viewers may not see."""
        sides = {match: [self.named[entry] for entry in entries] for match, entries in self.in_play[:BOARDS]}
        tables = {table.id: table for table in store.load_many(sides)}
        return [
            Board(tables[match], named)
            for match, named in sides.items()
            if match in tables and all(len(each.usernames) == len(each.people) for each in named)
        ]

    @cached_property
    def standing_of_each(self) -> dict[int, tuple[int | None, str]]:
        """For each user who is in it or invited: their entry, and a text that changes when their lot does."""
        matches = defaultdict(list)
        for match, entries in self.in_play:
            for entry_id in entries:
                matches[entry_id].append(match)
        found: dict[int, tuple[int | None, str]] = {}
        for user, entry_id, accepted in self.tournament.members.values_list("user", "entry", "accepted"):
            if named := self.named.get(entry_id):
                entry, (own, stamp) = named.entry, found.get(user, (None, ""))
                facts = (
                    entry.pk,
                    entry.exit,
                    entry.byes,
                    named.name,
                    named.people,
                    named.invited,
                    matches[entry.pk],
                )
                found[user] = (entry.pk if accepted else own, f"{stamp}{facts}{self.tournament.round}")
        return found

    def bouts(self, round_: int | None = None, latest: int | None = None) -> list[Bout]:
        """One round's pairings or all, in table order; or else the latest few, newest first."""
        pairings = self.tournament.pairings.prefetch_related("games")
        pairings = pairings.filter(round=round_) if round_ else pairings
        pairings = pairings.order_by("-table")[:latest] if latest else pairings
        return [self._bout(pairing) for pairing in pairings if set(pairing.entries) <= self.named.keys()]

    def _bout(self, pairing: Pairing) -> Bout:
        games, winner = list(pairing.games.all()), pairing.meeting.winner
        sides = [
            Side(
                self.named[entry],
                entry == winner,
                sum(results.points(game.result or None, place) for game in games),
            )
            for place, entry in enumerate(pairing.entries)
        ]
        return Bout(pairing, sides, games)


_overviews = Shared[Overview](size=16, seconds=FRESH_SECONDS)


def overview_of(tournament: Tournament, seen_by: meeting.Standing) -> Overview:
    key = tournament.pk, tournament.version, seen_by.classroom, tuple(seen_by.teaches)
    return _overviews.get(key, lambda: Overview(tournament, seen_by))
