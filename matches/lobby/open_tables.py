"""The public tables that have a free seat."""

from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Prefetch, QuerySet

from accounts.social import blocks
from games.engines import GAMES
from games.engines.shuffle import commitment
from matches.models import Match, Seat

SHOWN = 50


@dataclass(frozen=True, slots=True)
class OpenTable:
    match: Match
    seats: list[Seat]
    yours: bool

    @property
    def host_rating(self) -> float | None:
        return next((seat.rating_before for seat in self.seats if seat.creator), None)

    @property
    def commitment(self) -> str:
        return commitment(bytes.fromhex(self.match.seed)) if GAMES[self.match.game].dealt else ""


def listed_for(user_id: int | None) -> QuerySet[Match]:
    """Without the tables of anyone whom a block keeps from this user."""
    matches = Match.objects.filter(listed=True)
    if kept_from := blocks.kept_from(user_id):
        return matches.exclude(Exists(Seat.objects.filter(match=OuterRef("pk"), user__in=kept_from)))
    return matches


def open_tables(user_id: int | None, game: str = "") -> list[OpenTable]:
    """The newest tables. The latest comes last, so that its arrival moves no button under a finger."""
    matches = listed_for(user_id).order_by("-created_at")
    if game:
        matches = matches.filter(game=game)
    matches = matches.prefetch_related(Prefetch("seats", Seat.objects.select_related("user")))
    tables = []
    for match in reversed(list(matches[:SHOWN])):
        seats = list(match.seats.all())
        tables.append(OpenTable(match, seats, bool(user_id) and any(s.user_id == user_id for s in seats)))
    return tables
