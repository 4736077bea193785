from collections.abc import Iterable
from typing import NamedTuple

from accounts.models import User
from accounts.social import meeting
from games.ratings.models import Rating
from matches.history import queries
from matches.play import presence

MOST_PROGRAMS = 50


class Program(NamedTuple):
    user: User
    ratings: list[Rating]


def among(users: Iterable[User], viewer: meeting.Viewer) -> set[int]:
    """The ids of those who are online, and let the viewer know."""
    return presence.online(user.pk for user in meeting.showing_presence(viewer, users))


def programs(viewer: meeting.Viewer) -> list[Program]:
    """The programs that are connected now, by name."""
    connected = presence.online(User.objects.filter(is_program=True).values_list("pk", flat=True))
    if not connected:
        return []
    found = meeting.meetable(User.objects.filter(pk__in=connected, is_active=True), viewer)
    shown = meeting.showing_presence(viewer, sorted(found, key=lambda user: user.search_key))[:MOST_PROGRAMS]
    ratings = queries.in_order(Rating.objects.filter(user__in=shown))
    return [Program(user, [rating for rating in ratings if rating.user_id == user.pk]) for user in shown]
