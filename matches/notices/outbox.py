"""The queue of deliveries. A lease gives each to one sender, and gives it back if that one dies."""

import logging
import uuid
from collections.abc import Callable
from datetime import timedelta

from django.db.models import F, QuerySet
from django.utils import timezone

from matches.play import presence
from matches.store import leases

from .models import REQUESTS, Delivery, Kind, Notice

logger = logging.getLogger(__name__)

BATCH = 50
LEASE = timedelta(minutes=5)
RETRIES = [timedelta(minutes=minutes) for minutes in (1, 5, 15, 60, 180, 360, 720, 720)]


class NotSent(Exception):
    """It may work later. The text is logged, so it names no address."""


def due() -> QuerySet[Delivery]:
    return Delivery.objects.filter(due_at__lte=timezone.now())


def deliver(deliveries: QuerySet[Delivery], send: Callable[[list[Notice]], None]) -> None:
    """Sends together those of the deliveries that are due, unless another process has taken them."""
    token, now = uuid.uuid4(), timezone.now()
    leases.take(deliveries, "due_at", now, now + LEASE, lease_token=token, attempts=F("attempts") + 1)
    mine = deliveries.filter(lease_token=token)
    attempts = dict(mine.values_list("notice_id", "attempts"))
    if not attempts:
        return
    notices = Notice.objects.filter(pk__in=attempts, user__is_active=True).select_related("match")
    try:
        if news := [notice for notice in notices.order_by("at") if _is_news(notice)]:
            send(news)
    except Exception as error:
        logger.warning("A notice was not sent: %s", error, exc_info=not isinstance(error, NotSent))
        mine.filter(attempts__gt=len(RETRIES)).delete()
        mine.update(due_at=timezone.now() + RETRIES[min(*attempts.values(), len(RETRIES)) - 1])
    else:
        mine.delete()


def _is_news(notice: Notice) -> bool:
    if notice.read and notice.kind not in REQUESTS:
        return False
    if notice.match is None:
        return True
    if notice.kind == Kind.STARTED and notice.match.finished_at:
        return False
    return not presence.is_looking(notice.user_id, notice.match.pk)
