"""Which matches exist for a viewer: those they sit at, and those whose players all exist for them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.db.models import Exists, Model, OuterRef, Q, QuerySet

from accounts.models import User
from accounts.refusals import Refusal
from accounts.social import blocks, meeting
from matches import store
from matches.core import refusals
from matches.core.table import Table
from matches.models import Seat

Row = TypeVar("Row", bound=Model)

admissions: list[Callable[[Table, User], None]] = []
"""Each may refuse someone a seat, as a club does an outsider. `config/listeners.py` fills this list."""


def table_for(match_id: str, viewer: meeting.Viewer) -> Table:
    """`store.load` for a door: a hidden match is refused like one that was never opened."""
    table = store.load(match_id)
    check_watching(table, viewer)
    return table


def check_watching(table: Table, viewer: meeting.Viewer) -> None:
    if not may_watch(table, viewer):
        raise refusals.not_found()


def may_watch(table: Table, viewer: meeting.Viewer) -> bool:
    """Costs a player no query, and anyone else one."""
    if table.player(meeting.id_of(viewer)):
        return True
    return not User.objects.filter(pk__in=people_at(table)).exclude(meeting.exists_for(viewer)).exists()


@contextmanager
def hiding(match_id: str, viewer: meeting.Viewer) -> Iterator[None]:
    """Around what only a player can do. It asks after a refusal, so that a move costs no query."""
    try:
        yield
    except Refusal:
        table_for(match_id, viewer)
        raise


def check_sitting(table: Table, user: User) -> None:
    """Refuses a seat beside anyone whom this user may not meet."""
    check_watching(table, user)
    for check in admissions:
        check(table, user)
    others = people_at(table) - {user.pk}
    if meeting.meetable(User.objects.filter(pk__in=others), user).count() < len(others):
        raise blocks.not_available()


def watchable(rows: QuerySet[Row], viewer: meeting.Viewer, match: str = "pk") -> QuerySet[Row]:
    """The rows whose match exists for the viewer. `match` is the path to it, if the rows are not matches."""
    return rows.filter(exists_to(viewer, match))


def exists_to(viewer: meeting.Viewer, match: str = "pk") -> Q:
    """The condition behind `watchable`."""
    seats = Seat.objects.filter(match=OuterRef(match))
    hidden = seats.filter(user__isnull=False).exclude(meeting.exists_for(viewer, "user"))
    viewer_id = meeting.id_of(viewer)
    own = Q(Exists(seats.filter(user=viewer_id))) if viewer_id else Q()
    return own | Q(~Exists(hidden))


def people_at(table: Table) -> set[int]:
    return {player.user_id for player in table.players if player.user_id is not None}
