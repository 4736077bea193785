"""Asking for a rematch. Whoever asks first opens its table, and whoever asks next sits down at it."""

import time
from collections.abc import Callable, Sequence
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.prepared import prepared
from accounts.refusals import Refusal
from accounts.social import blocks, meeting
from accounts.social.models import Block
from matches import store
from matches.core import refusals
from matches.core.clocks import LIVE
from matches.core.table import Table
from matches.live import hub
from matches.models import Match, Status
from matches.play import services
from matches.play.arranging import arrange
from matches.play.onlookers import check_watching, table_for
from matches.store import Change

from .models import Rematch
from .seating import line_up_again, terms_again

LIVE_OFFER_SECONDS = 180
"""Any longer, and a clock could start on someone who has given up waiting."""


def ask(match_id: str, user: User, *, join: bool = True, cut: str = "", wait: bool = False) -> Table:
    """Offers or accepts. With `join` false the caller joins later, so that a cut can follow the hash."""
    table = next_table(match_id, user, lambda previous: _open(previous, user, wait), brief=True)
    if join and table.status == Status.OPEN:
        return services.join(table.id, user, cut=cut, wait=wait)
    return table


def next_table(match_id: str, user: User, open_table: Callable[[Table], Table], brief: bool) -> Table:
    """The table that follows a match, opened if there is none. A `brief` live one lapses if nobody comes."""
    previous = table_for(match_id, user)
    if previous.player(user.pk) is None:
        raise refusals.not_seated()
    if not previous.over or previous.started_at is None:
        raise Refusal("not_finished", _("A rematch needs a match that was played and is over."), 409)
    with transaction.atomic():
        Match.objects.select_for_update().only("id").get(id=previous.id)  # two who ask together take turns
        table = following(previous)
        if table is None or (table.over and table.started_at is None):
            table = open_table(previous)
            _link(previous, table, brief)
    check_watching(table, user)  # at an evening, others may have sat down since
    return table


def following(previous: Table) -> Table | None:
    """The table last offered after this one, whatever became of it."""
    link = Rematch.objects.filter(previous=previous.id).first()
    return store.load(link.following_id) if link else None


def may_ask(previous: Table, user_id: int | None) -> bool:
    """False if an account is gone or closed, or this user has blocked it. Others' blocks stay secret."""
    people = [player.user_id or 0 for player in previous.players if player.bot_level is None]
    if previous.player(user_id) is None or Block.objects.filter(blocker=user_id, blocked__in=people).exists():
        return False
    return User.objects.filter(pk__in=people, is_active=True).count() == len(people)


def is_offer(match_id: str) -> bool:
    """Whether this table was opened as a rematch."""
    return Rematch.objects.filter(following=match_id).exists()


def announce(changes: Sequence[Change]) -> None:
    """Tells a finished table's sockets that its rematch has been offered, answered or started."""
    for change in changes:
        for (match_id,) in _previous(change.after.id) if change.before.status == Status.OPEN else ():
            hub.nudge(hub.match_topic(match_id), {"type": "rematch"})


@prepared
def _previous(match_id: str) -> QuerySet[Any]:
    return Rematch.objects.filter(following=match_id).values_list("previous")


def close_lapsed() -> None:
    for link in Rematch.objects.filter(lapses_at__lte=time.time()):
        services.expire_if_open(link.following_id)
        Rematch.objects.filter(following=link.following_id).update(lapses_at=None)


def rewind() -> None:
    """After the date has gone back: no offer stands for longer than a new one would."""
    latest = time.time() + LIVE_OFFER_SECONDS
    Rematch.objects.filter(lapses_at__gt=latest).update(lapses_at=latest)


def _open(previous: Table, user: User, wait: bool) -> Table:
    people = [player for player in previous.players if player.bot_level is None]
    users = User.objects.filter(is_active=True).in_bulk([p.user_id for p in people if p.user_id])
    if len(users) < len(people) or meeting.apart(users):
        raise blocks.not_available()
    return arrange(terms_again(previous), line_up_again(previous, user, users, wait), opener=user)


def _link(previous: Table, table: Table, brief: bool) -> None:
    earlier = Rematch.objects.filter(following=previous.id).first()
    lapses = brief and table.status == Status.OPEN and table.terms.pace == LIVE
    Rematch.objects.update_or_create(
        previous_id=previous.id,
        defaults={
            "following_id": table.id,
            "series": earlier.series if earlier else previous.id,
            "lapses_at": time.time() + LIVE_OFFER_SECONDS if lapses else None,
        },
    )
