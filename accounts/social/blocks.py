"""A block keeps two people apart in both directions, and only its author is told of it."""

from collections.abc import Collection
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.players import check_not_oneself
from accounts.prepared import prepared
from accounts.refusals import Refusal

from . import meeting
from .models import Block, Follow


@transaction.atomic
def block(user: User, other: User) -> None:
    check_not_oneself(user, other)
    Block.objects.get_or_create(blocker=user, blocked=other)
    Follow.objects.filter(Q(follower=user, followed=other) | Q(follower=other, followed=user)).delete()


def unblock(user: User, other: User) -> None:
    Block.objects.filter(blocker=user, blocked=other).delete()


def blocked_by(user: User) -> list[User]:
    rows = meeting.visible(Block.objects.filter(blocker=user), user, "blocked")
    return [row.blocked for row in rows.select_related("blocked").order_by("blocked__name_key")]


def kept_from(user_id: int | None) -> set[int]:
    """Those whom this user has blocked, and those who have blocked them."""
    if user_id is None:
        return set()
    return {other for pair in _involving(user_id) for other in pair} - {user_id}


@prepared
def _involving(user_id: int) -> QuerySet[Any]:
    return Block.objects.filter(Q(blocker=user_id) | Q(blocked=user_id)).values_list("blocker", "blocked")


def among(user_ids: Collection[int]) -> set[frozenset[int]]:
    """The pairs of these users who must not meet."""
    rows = Block.objects.filter(blocker__in=user_ids, blocked__in=user_ids)
    return set(map(frozenset, rows.values_list("blocker", "blocked")))


def not_available() -> Refusal:
    """The same for a block as for a closed account, and it names nobody."""
    return Refusal("not_available", _("That is not possible with this player or table."), 403)
