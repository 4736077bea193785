"""Which matches exist for a viewer: those they sit at, and those whose players all exist for them."""

from typing import TypeVar

from django.db.models import Exists, Model, OuterRef, Q, QuerySet

from accounts.models import User
from accounts.social import blocks, meeting
from matches import store
from matches.core import refusals
from matches.core.table import Table
from matches.models import Seat

Row = TypeVar("Row", bound=Model)


def table_for(match_id: str, viewer: meeting.Viewer) -> Table:
    """`store.load` for a door: a hidden match is refused like one that was never opened."""
    table = store.load(match_id)
    check_watching(table, viewer)
    return table


def check_watching(table: Table, viewer: meeting.Viewer) -> None:
    """Costs a player no query, and anyone else one."""
    if table.player(meeting.id_of(viewer)):
        return
    if User.objects.filter(pk__in=people_at(table)).exclude(meeting.exists_for(viewer)).exists():
        raise refusals.not_found()


def check_sitting(table: Table, user: User) -> None:
    """Refuses a seat beside anyone whom this user may not meet."""
    check_watching(table, user)
    others = people_at(table) - {user.pk}
    if meeting.meetable(User.objects.filter(pk__in=others), user).count() < len(others):
        raise blocks.not_available()


def watchable(rows: QuerySet[Row], viewer: meeting.Viewer, match: str = "pk") -> QuerySet[Row]:
    """The rows whose match exists for the viewer. `match` is the path to it, if the rows are not matches."""
    seats = Seat.objects.filter(match=OuterRef(match))
    hidden = seats.filter(user__isnull=False).exclude(meeting.exists_for(viewer, "user"))
    viewer_id = meeting.id_of(viewer)
    own = Q(Exists(seats.filter(user=viewer_id))) if viewer_id else Q()
    return rows.filter(own | Q(~Exists(hidden)))


def people_at(table: Table) -> set[int]:
    return {player.user_id for player in table.players if player.user_id is not None}
