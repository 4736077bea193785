"""The demo's tournaments. The real director runs them, and bots play every match."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import QuerySet

from clubs.models import Club
from matches import store
from matches.core.table import Table
from matches.models import Match, Status
from matches.play import deadlines, events
from tournaments.director import duties, games, rounds
from tournaments.entering import entries
from tournaments.models import Tournament
from tournaments.organising import terms

from . import league, selfplay


class Cup(NamedTuple):
    name: str
    terms: Mapping[str, Any]
    of_the_club: bool = False
    stops_after: int | None = None
    """For one that is left running, so that there is something to watch: the actions played at each table."""


RAPID = {"kind": "fischer", "base": 600, "increment": 5}
TURN = {"kind": "turn", "seconds": 30}
SLOW = {"kind": "days", "days": 14}
CUPS = (
    Cup("Suíço de damas dos robôs", {"game": "draughts", "format": "swiss", "rounds": 3, "clock": RAPID}),
    Cup("Mata-mata de UNO dos robôs", {"game": "uno", "format": "knockout", "seats": 3, "clock": TURN}),
    Cup(
        "Truco do Clube dos Robôs",
        {"game": "truco", "format": "round_robin", "clock": TURN},
        of_the_club=True,
    ),
    Cup(
        "Liga de xadrez dos robôs", {"game": "chess", "format": "round_robin", "clock": SLOW}, stops_after=16
    ),
)


def on_show() -> QuerySet[Tournament]:
    """Those that a visitor can open, oldest first."""
    return _ours().filter(club=None).order_by("created_at")


def hold(cup: Cup, club: Club) -> None:
    """Plays the tournament from wherever it stands, so a second run adds nothing."""
    tournament = _ours().filter(name=cup.name).first() or _start(cup, club)
    if cup.stops_after is not None:
        for table in _in_play(tournament):
            while not table.over and table.seq < cup.stops_after:
                table = selfplay.step(table, league.LEVELS)
        return
    while tables := _in_play(tournament):
        for table in tables:
            league.to_the_end(table)


def _ours() -> QuerySet[Tournament]:
    return Tournament.objects.filter(organisers__user__username__in=league.LEVELS)


@transaction.atomic
def _start(cup: Cup, club: Club) -> Tournament:
    players = league.accounts()
    held_by = club.pk if cup.of_the_club else None
    tournament = terms.create(
        players[0], name=cup.name, club=held_by, rated=True, break_seconds=0, **cup.terms
    )
    for player in players:
        entries.enter(tournament.pk, player)
    return rounds.start_next(tournament.pk)[0]


def _in_play(tournament: Tournament) -> list[Table]:
    """Does what `serve` would have done meanwhile, and gives the matches that then wait for a move."""
    deadlines.sweep()
    events.consume(duties.CONSUMER)
    duties.act_on_due()
    playing = Match.objects.filter(origin=games.ORIGIN + tournament.pk, status=Status.PLAYING)
    return store.load_many(list(playing.values_list("pk", flat=True)))
