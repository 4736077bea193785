"""Which open tables someone is shown."""

from django.db.models import Exists, OuterRef, QuerySet

from accounts.social import blocks
from matches.models import Match, Seat


def listed_for(user_id: int | None) -> QuerySet[Match]:
    """Without the tables of anyone whom a block keeps from this user."""
    matches = Match.objects.filter(listed=True)
    if kept_from := blocks.kept_from(user_id):
        return matches.exclude(Exists(Seat.objects.filter(match=OuterRef("pk"), user__in=kept_from)))
    return matches
