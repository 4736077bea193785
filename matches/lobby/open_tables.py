"""The public tables that have a free seat."""

import secrets
from dataclasses import dataclass, replace
from functools import cache, partial

from django.db.models import Prefetch
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from accounts.models import User
from accounts.shared import Shared
from accounts.social import meeting
from games.engines import GAMES
from games.engines.shuffle import commitment
from matches.models import Match, Seat
from matches.play.listings import listed_for

SHOWN = 50
TOKEN = secrets.token_hex(16)
"""Stands for the viewer's CSRF token in a row that is shared."""


@dataclass(frozen=True, slots=True)
class OpenTable:
    match: Match
    seats: list[Seat]
    yours: bool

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
    """The newest tables. The latest comes last, so that its arrival moves no button under a finger.

    One query says which tables this viewer gets. Each is read once for each change, whoever asks.
    """
    matches = listed_for(user_id).order_by("-created_at")
    if game:
        matches = matches.filter(game=game)
    versions = dict(reversed(list(matches.values_list("id", "version")[:SHOWN])))
    read, viewer_id = cache(partial(_read, list(versions))), meeting.id_of(user_id)

    def one(match_id: str) -> OpenTable | None:
        return read().get(match_id)

    shared = (_tables.get(key, partial(one, key[0])) for key in versions.items())
    return [
        replace(table, yours=True)
        if viewer_id and any(s.user_id == viewer_id for s in table.seats)
        else table
        for table in shared
        if table
    ]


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
