"""What a moderator's decision does to a player's tables."""

from contextlib import suppress

from accounts.models import User
from accounts.refusals import Refusal
from matches import store
from matches.models import Seat, Status
from matches.play import services


def close_tables(user: User) -> None:
    """Matches in play are left to their clocks, since a ban can be lifted."""
    waiting = Seat.objects.filter(user=user, active=True, match__status=Status.OPEN)
    for match_id in waiting.values_list("match", flat=True):
        with suppress(Refusal):  # it has just started or closed
            services.leave(match_id, user)


def show_new_name(user: User) -> None:
    store.outdate(user.pk)
