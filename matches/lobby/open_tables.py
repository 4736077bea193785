"""The public tables that have a free seat."""

from dataclasses import dataclass

from django.db.models import Prefetch

from games.engines import GAMES
from games.engines.shuffle import commitment
from matches.models import Match, Seat
from matches.play.listings import listed_for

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
    def host_provisional(self) -> bool:
        return any(seat.creator and seat.provisional for seat in self.seats)

    @property
    def commitment(self) -> str:
        return commitment(bytes.fromhex(self.match.seed)) if GAMES[self.match.game].dealt else ""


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
