"""Tournaments in lists. `tournaments/rows.html` draws what these return."""

from typing import Any

from django.db.models import Case, Count, Exists, OuterRef, Q, QuerySet, When

from accounts.prepared import prepared
from tournaments import access
from tournaments.models import Member, Stage, Tournament

UNFINISHED = (Stage.OPEN, Stage.PLAYING)


def rows(tournaments: QuerySet[Tournament], most: int = 30, asked: int = 0) -> list[Tournament]:
    """Those not yet over first, and then the newest.

    Each has its `size`, and `invited` if someone in it wants the user `asked` as their partner.
    """
    invitations = Member.objects.filter(tournament=OuterRef("pk"), user=asked, accepted=False)
    ordered = tournaments.order_by(Case(When(status__in=UNFINISHED, then=0), default=1), "-created_at")
    found = list(ordered[:most])
    sizes = (
        Tournament.objects.filter(pk__in=[each.pk for each in found])
        .annotate(size=Count("entries", filter=Q(entries__complete=True)), invited=Exists(invitations))
        .in_bulk()
    )
    return [sizes[each.pk] for each in found]


def own(viewer: access.Viewer, unfinished: bool = False) -> list[Tournament]:
    if viewer.pk is None:
        return []
    ids = [id_ for id_, status in _own(viewer.pk) if status in UNFINISHED or not unfinished]
    found = rows(Tournament.objects.filter(pk__in=ids), asked=viewer.pk) if ids else []
    return [each for each in found if access.may_see(viewer, each)]


@prepared
def _own(user_id: int) -> QuerySet[Any]:
    return access.own(user_id).values_list("pk", "status")
