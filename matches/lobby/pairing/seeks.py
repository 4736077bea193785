"""Waiting to be paired. A seek lasts while it is repeated, and a match starts only once all have joined."""

import time
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Count, QuerySet
from django.utils.translation import gettext as _

from accounts import limits
from accounts.models import User
from accounts.prepared import prepared
from accounts.refusals import Refusal
from accounts.social import meeting
from matches import store
from matches.core.table import Table, Terms
from matches.models import Presence, Status
from matches.play import opening, quotas, services
from matches.play.arranging import Place, arrange

from . import choice, pools
from .models import Seek

PRESENT_SECONDS = 5
JOIN_WITHIN_SECONDS = 10
FORGET_SECONDS = 30
BOT_AFTER_SECONDS = 20


class Progress(NamedTuple):
    waited: float
    seeking: int
    """The people in the pool, this one included."""
    table: Table | None


def seek(user: User, game: str, clock: object, page: str = "", again: bool = False) -> Progress:
    """Starts a seek or keeps it alive, and pairs it if it can.

    A player has one seek, and it belongs to the `page` that last started one. Asked `again`, it starts none.
    """
    if user.is_guest:
        raise Refusal("account_required", _("Create an account to play rated matches."), 403)
    limits.check("seeks", user.pk)
    now = time.time()
    terms = opening.settle_terms(game, clock=clock, rated=True)
    if again and not Seek.objects.filter(user=user, page=page).exists():
        raise Refusal(
            "seek_ended", _("This search has stopped. You may have started another in a different tab."), 409
        )
    mine = _renew(user, terms, page, now)
    table = _table_of(mine, now)
    others = list(_waiting(now).filter(pool=mine.pool).exclude(user=user))
    if table is None and others:
        blocked = meeting.apart([each.user_id for each in (mine, *others)])
        if group := choice.choose(mine, others, terms.setup.seats, blocked, now):
            table = _seat(group, terms, now)
    return Progress(now - mine.since, len(others) + 1, table)


def cancel(user_id: int, page: str = "") -> None:
    """A table that was made for this seek and has not started is closed, and the others seek on."""
    with transaction.atomic():
        mine = Seek.objects.select_for_update().filter(user=user_id).first()
        if mine is None or page not in ("", mine.page):
            return
        mine.delete()
    if mine.match_id:
        services.expire_if_open(mine.match_id)


def withdraw(user: User) -> None:
    cancel(user.pk)


def clear_abandoned() -> None:
    abandoned = Seek.objects.filter(seen__lt=time.time() - FORGET_SECONDS)
    for user_id in abandoned.values_list("user", flat=True):
        cancel(user_id)


def rewind() -> None:
    """After the date has gone back: a seek that was last repeated in the future lapses like any other."""
    now = time.time()
    Seek.objects.filter(seen__gt=now + PRESENT_SECONDS).update(since=now, seen=now - PRESENT_SECONDS - 1)


def waiting_by_pool() -> dict[str, int]:
    """Without pupils, whom the public can neither see nor be paired with."""
    return dict(_counts(time.time() - PRESENT_SECONDS))


@prepared
def _counts(seen_since: float) -> QuerySet[Any]:
    return meeting.visible(_unpaired(seen_since), None, "user").values_list("pool").annotate(Count("pk"))


def _waiting(now: float) -> QuerySet[Seek]:
    return _unpaired(now - PRESENT_SECONDS)


def _unpaired(seen_since: float) -> QuerySet[Seek]:
    return Seek.objects.filter(match=None, seen__gte=seen_since, user__is_active=True)


def _renew(user: User, terms: Terms, page: str, now: float) -> Seek:
    assert terms.clock
    pool = pools.key(terms.setup.game, terms.clock.spec, user.is_program)
    if not Seek.objects.filter(user=user, pool=pool, seen__gte=now - FORGET_SECONDS).update(
        seen=now, page=page
    ):
        cancel(user.pk)
        quotas.check_sitting(user.pk)
    fresh = {"pool": pool, "since": now, "seen": now, "page": page}
    return Seek.objects.get_or_create(
        user=user, defaults=fresh | {"rating": lambda: services.as_player(user, terms).rating}
    )[0]


def _table_of(mine: Seek, now: float) -> Table | None:
    """If someone paired with this seek never came, it goes back to waiting, and keeps its wider range."""
    if mine.match_id is None:
        return None
    table = store.load(mine.match_id)
    if table.status == Status.OPEN and now >= table.terms.created_at + JOIN_WITHIN_SECONDS:
        table = services.expire_if_open(table.id)
    if not table.over:
        return table
    Seek.objects.filter(pk=mine.pk, match=table.id).update(match=None)
    return None


@transaction.atomic
def _seat(group: list[Seek], terms: Terms, now: float) -> Table | None:
    """None if another process has paired one of them, or one has just left."""
    wanted = _waiting(now).filter(pool=group[0].pool, pk__in=[each.pk for each in group])
    claimed = list(wanted.select_for_update(of=["self"]).select_related("user").order_by("pk"))
    if len(claimed) < len(group):
        return None
    table = arrange(terms, [Place(each.user, Presence.HELD, creator=each == group[0]) for each in claimed])
    Seek.objects.filter(pk__in=[each.pk for each in claimed]).update(match=table.id)
    return table
