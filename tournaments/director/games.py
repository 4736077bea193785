"""The matches of a pairing: opening them, calling them off, and reading how they ended."""

import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.db.models import Count, QuerySet

from matches.core.endings import abort
from matches.core.play import RESIGN
from matches.core.table import NO_SHOW, Terms
from matches.models import Entry as LogLine
from matches.models import Match, NoShow, Result, Source, Status
from matches.play import arranging, commits, opening
from tournaments.formats import results, series
from tournaments.models import Game, Pairing, Tournament

ORIGIN = "tournament:"


class Outcome(NamedTuple):
    result: str
    """In the order of the pairing's entries."""
    absent: set[int]
    """The entries that did not turn up."""


def open_all(tournament: Tournament, pairings: Sequence[Pairing]) -> None:
    """Starts each pairing's next match. Partners sit in alternate seats."""
    members = tournament.members.filter(accepted=True, entry__exit="")
    if len(pairings) == 1:
        members = members.filter(entry__in=pairings[0].entries)
    teams = defaultdict(list)
    for member in members.select_related("user"):
        teams[member.entry_id].append(member.user)
    counts = Game.objects.filter(pairing__in=pairings).values_list("pairing").annotate(Count("pk")).order_by()
    played, terms, new = dict(counts), {}, []
    for pairing in pairings:
        number = played.get(pairing.pk, 0)
        sides = series.seating([entry for entry in pairing.entries if teams[entry]], number)
        users = [user for row in zip(*(teams[side] for side in sides), strict=True) for user in row]
        if len(users) not in terms:
            terms[len(users)] = _terms(tournament, len(users))
        table = arranging.arrange(terms[len(users)], list(map(arranging.Place, users)))
        new.append(Game(pairing=pairing, number=number, match_id=table.id, sides=sides))
    Game.objects.bulk_create(new)


def call_off(games: QuerySet[Game]) -> None:
    """Aborts those of these matches that are still in play."""
    for match_id in (
        games.filter(match__status=Status.PLAYING).order_by("match").values_list("match", flat=True)
    ):
        commits.perform(match_id, lambda table: table if table.over else abort(table, "aborted", time.time()))


def has_begun(pairing: Pairing) -> bool:
    """Whether its current match has got past the first two moves."""
    return pairing.games.filter(result="", match__seq__gte=2).exists()


def ended(tournament: Tournament) -> QuerySet[Game]:
    """The games whose match is over, and which have yet to be counted."""
    games = Game.objects.filter(pairing__tournament=tournament, result="").exclude(
        match__status=Status.PLAYING
    )
    return games.select_related("pairing", "match").order_by("pk")


def outcome(game: Game) -> Outcome:
    """How a match that is over ended. One that was called off gives nobody a point."""
    match: Match | None = game.match
    if match is None or match.status == Status.ABORTED:
        return Outcome(results.NOBODY, set())

    def sides_at(seats: Iterable[int]) -> set[int]:
        return {game.sides[seat % len(game.sides)] for seat in seats}

    given_up = LogLine.objects.filter(match=match, action=RESIGN, source=Source.TIMER)
    absent = sides_at(given_up.values_list("seat", flat=True))
    winners = sides_at(match.seats.filter(result=Result.WIN).values_list("number", flat=True))
    entries = game.pairing.entries
    if len(winners) != 1:
        return Outcome(results.DRAW, absent)
    by_default = match.reason == NO_SHOW and results.by_default([entry in winners for entry in entries])
    return Outcome(by_default or results.won_by(entries.index(*winners), len(entries)), absent)


def _terms(tournament: Tournament, seats: int) -> Terms:
    return opening.settle_terms(
        tournament.game,
        rules=tournament.rules,
        seats=seats,
        options=tournament.options,
        clock=tournament.clock,
        rated=tournament.rated,
        private=tournament.private,
        origin=ORIGIN + tournament.pk,
        fixed_seats=True,
        no_show=NoShow.FORFEIT,
        grace=tournament.grace_seconds,
        pausable=tournament.vacations,
    )
