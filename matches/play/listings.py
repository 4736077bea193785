"""Which open tables someone is shown."""

from django.db.models import Exists, OuterRef, QuerySet

from accounts.social import blocks, meeting
from matches.models import Match, Seat

from .onlookers import watchable


def listed_for(user_id: meeting.Viewer) -> QuerySet[Match]:
    """Without the tables of anyone whom this viewer may not meet."""
    matches = watchable(Match.objects.filter(listed=True), user_id)
    if kept_from := blocks.kept_from(meeting.id_of(user_id)):
        return matches.exclude(Exists(Seat.objects.filter(match=OuterRef("pk"), user__in=kept_from)))
    return matches
