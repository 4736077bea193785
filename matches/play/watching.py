"""The matches in play that someone may watch."""

from datetime import timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone

from accounts.models import User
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
        matches = matches.filter(id__in=Seat.objects.filter(user=player, active=True).values("match"))
        shown |= Q(Exists(Seat.objects.filter(match=OuterRef("pk"), user=meeting.id_of(viewer) or 0)))
    return watchable(matches.filter(shown), viewer)


def worth_watching(
    viewer: meeting.Viewer, most: int, game: str = "", player: User | None = None
) -> list[Table]:
    """Of the latest to start, those with a recent move come first, and people before bots.

    Unless they are one player's, the viewer's own are left out, and so are those that were left standing.
    """
    last_move = Entry.objects.filter(match=OuterRef("pk")).order_by("-seq").values("at")[:1]
    latest = in_play(viewer, game, player).order_by("-started_at")
    rows = list(latest.values_list("id", "pace", Coalesce(Subquery(last_move), "started_at"))[:CANDIDATES])
    lately = timezone.now() - LIVELY_FOR
    lively = {
        id_: moved_at > lately
        for id_, pace, moved_at in rows
        if player or pace == CORRESPONDENCE or moved_at > lately
    }
    people: dict[str, list[int]] = {id_: [] for id_ in lively}
    for id_, user_id in Seat.objects.filter(match__in=lively, user__isnull=False).values_list(
        "match", "user"
    ):
        people[id_].append(user_id)
    ids = [id_ for id_ in lively if player or meeting.id_of(viewer) not in people[id_]]
    return store.load_many(sorted(ids, key=lambda id_: (not lively[id_], len(people[id_]) < 2))[:most])
