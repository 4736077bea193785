"""The matches in play that someone may watch."""

from datetime import datetime, timedelta
from typing import Any

from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.db.models.lookups import GreaterThan
from django.utils import timezone

from accounts.models import User
from accounts.prepared import prepared
from accounts.social import meeting
from matches import store
from matches.core.clocks import CORRESPONDENCE
from matches.core.table import Table
from matches.models import Entry, Match, Seat, Status

from .onlookers import watchable

CANDIDATES = 40
LIVELY_FOR = timedelta(minutes=10)


def in_play(viewer: meeting.Viewer, game: str = "", player: User | None = None) -> QuerySet[Match]:
    """Public matches, unordered. Among one player's, also the private ones at which the viewer sits."""
    matches = Match.objects.filter(status=Status.PLAYING, **({"game": game} if game else {}))
    shown = Q(private=False)
    if player:
        matches = matches.filter(id__in=Seat.objects.filter(user=player.pk, active=True).values("match"))
        shown |= Q(Exists(Seat.objects.filter(match=OuterRef("pk"), user=meeting.id_of(viewer) or 0)))
    return watchable(matches.filter(shown), viewer)


def worth_watching(
    viewer: meeting.Viewer, most: int, game: str = "", player: User | None = None
) -> list[Table]:
    """Of the latest to start, those with a recent move come first, and people before bots.

    Unless they are one player's, the viewer's own are left out, and so are those that were left standing.
    """
    viewer_id, classroom = meeting.identify(viewer)
    rows = _latest(viewer_id, classroom, game, player and player.pk, timezone.now() - LIVELY_FOR)
    ranks = {
        id_: (not lively, people < 2)
        for id_, pace, lively, people, own in rows
        if player or (not own and (lively or pace == CORRESPONDENCE))
    }
    return store.load_many(sorted(ranks, key=ranks.__getitem__)[:most])


@prepared
def _latest(
    viewer_id: int | None, classroom: int | None, game: str, player_id: int | None, lately: datetime
) -> QuerySet[Any]:
    """Rows of (id, pace, whether it has moved lately, how many people play, whether the viewer does)."""
    viewer = User(pk=viewer_id, classroom=classroom) if viewer_id else None
    last_move = Entry.objects.filter(match=OuterRef("pk")).order_by("-seq").values("at")[:1]
    seats = Seat.objects.filter(match=OuterRef("pk"))
    return (
        in_play(viewer, game, User(pk=player_id) if player_id else None)
        .order_by("-started_at")
        .values_list(
            "id",
            "pace",
            GreaterThan(Coalesce(Subquery(last_move), "started_at"), lately),
            Subquery(seats.values("match").annotate(people=Count("user")).values("people")),
            Exists(seats.filter(user=viewer_id or 0)),
        )[:CANDIDATES]
    )
