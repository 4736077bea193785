"""The groups of players that have a leaderboard of their own, such as one's friends or a club."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.social.meeting import Viewer
from accounts.social.models import Follow

FRIENDS = "friends"


class Circle(NamedTuple):
    key: str
    """As in the address: `?among=club:7`."""
    name: str
    members: QuerySet[Any] | list[int]
    """User ids, as a list or as a query of one column."""


sources: list[Callable[[User], Iterable[Circle]]] = []
"""Each gives the circles that a user belongs to. `config/listeners.py` fills this list."""


def circles_of(viewer: Viewer) -> list[Circle]:
    if not isinstance(viewer, User) or viewer.is_guest:
        return []
    followed = Follow.objects.filter(follower=viewer).values("followed")
    friends = followed.union(User.objects.filter(pk=viewer.pk).values("pk"), all=True)
    return [Circle(FRIENDS, _("Friends"), friends), *(circle for find in sources for circle in find(viewer))]
