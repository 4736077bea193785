"""The public tables that have a free seat."""

import secrets
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from typing import Any

from django.db.models import Prefetch, QuerySet
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from accounts.models import User
from accounts.prepared import prepared
from accounts.shared import Shared
from accounts.social import blocks, meeting
from games.engines import GAMES
from games.engines.shuffle import commitment
from matches.models import Match, Seat
from matches.play.listings import listed_for

SHOWN = 50
TOKEN = secrets.token_hex(16)
"""Stands for the viewer's CSRF token in a row that is shared."""


@dataclass(frozen=True)
class OpenTable:
    match: Match
    seats: list[Seat]
    yours: bool

    @cached_property
    def people(self) -> list[User]:
        return [seat.user for seat in self.seats if seat.user]

    @property
    def host_rating(self) -> float | None:
        return next((seat.rating_before for seat in self.seats if seat.creator), None)

    @property
    def host_provisional(self) -> bool:
        return any(seat.creator and seat.provisional for seat in self.seats)

    @property
    def commitment(self) -> str:
        return commitment(bytes.fromhex(self.match.seed)) if GAMES[self.match.game].dealt else ""


_tables = Shared[OpenTable | None](size=1000)
_rows = Shared[str](size=2000)


def open_tables(user_id: meeting.Viewer, game: str = "") -> list[OpenTable]:
    """The newest tables. The latest comes last, so that its arrival moves no button under a finger."""
    tables, viewer_id = _tables_at(_all_listed(game)), meeting.id_of(user_id)
    if _may_differ_for(user_id, tables):
        tables = _tables_at(list(_newest(listed_for(user_id), game)))
    return [
        replace(table, yours=True) if any(user.pk == viewer_id for user in table.people) else table
        for table in tables
    ]


def _may_differ_for(viewer: meeting.Viewer, tables: list[OpenTable]) -> bool:
    """Only a class or a block hides a table, and asking who may meet whom costs more than all the rest."""
    people = [user for table in tables for user in table.people]
    if isinstance(viewer, int) or any(getattr(user, "is_pupil", False) for user in (viewer, *people)):
        return True
    return not {user.pk for user in people}.isdisjoint(blocks.kept_from(meeting.id_of(viewer)))


@prepared
def _all_listed(game: str) -> QuerySet[Any]:
    return _newest(Match.objects.filter(listed=True), game)


def _newest(matches: QuerySet[Match], game: str) -> QuerySet[Any]:
    matches = (matches.filter(game=game) if game else matches).order_by("-created_at")
    return matches.values_list("id", "version")[:SHOWN]


def _tables_at(newest: list[tuple[Any, ...]]) -> list[OpenTable]:
    """Each table is read once for each change, whoever asks."""
    versions = dict(reversed(newest))
    read = cache(partial(_read, list(versions)))

    def one(match_id: str) -> OpenTable | None:
        return read().get(match_id)

    return [table for key in versions.items() if (table := _tables.get(key, partial(one, key[0])))]


def drawn_rows(request: HttpRequest, game: str = "") -> SafeString:
    """`open_tables` as HTML. A row is drawn once for each change, language and kind of viewer."""
    member = isinstance(request.user, User) and not request.user.is_guest

    def draw(table: OpenTable) -> str:
        context = {"table": table, "match": table.match, "member": member, "csrf_token": TOKEN}
        return render_to_string("lobby/open_table.html", context)

    rows = "".join(
        _rows.get((table.match.id, table.match.version, table.yours, member), partial(draw, table))
        for table in open_tables(request.user, game)
    )
    return SafeString(rows.replace(TOKEN, get_token(request)) if member and rows else rows)


def _read(match_ids: list[str]) -> dict[str, OpenTable]:
    seats = Prefetch("seats", Seat.objects.select_related("user"))
    matches = Match.objects.filter(id__in=match_ids).prefetch_related(seats)
    return {match.id: OpenTable(match, list(match.seats.all()), False) for match in matches}
