"""What becomes of a guest's matches."""

from django.db.models import Exists, OuterRef
from django.utils import timezone

from accounts.guests import idle_guests
from accounts.models import User
from matches import store
from matches.models import Match, Seat

from .personal_data.deletion import delete_account

AT_A_TIME = 50


def rename_seats(user: User, **_signal: object) -> None:
    """A guest who registers keeps their matches, under the new name."""
    store.outdate(user.pk)


def clear_idle() -> None:
    """Deletes unused guests, and the matches that only they and bots played."""
    for guest in idle_guests(timezone.now())[:AT_A_TIME]:
        played = list(guest.seats.values_list("match_id", flat=True))
        delete_account(guest)
        people = Seat.objects.filter(match=OuterRef("pk"), user__isnull=False)
        Match.objects.filter(~Exists(people), id__in=played).delete()
