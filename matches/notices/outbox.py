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
LONGEST_WAIT = timedelta(days=1)


class NotSent(Exception):
    """It may work later. The text is logged, so it names no address."""

    def __init__(self, *args: object, wait: timedelta = timedelta(0)) -> None:
        super().__init__(*args)
        self.wait = wait
        """How long the other side asked to be left alone."""


class Refused(NotSent):
    """The other side would give the same answer every time, so it is not asked again."""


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
    except Refused as error:
        logger.warning("A notice was refused, and is dropped: %s", error)
        mine.delete()
    except Exception as error:
        logger.warning("A notice was not sent: %s", error, exc_info=not isinstance(error, NotSent))
        mine.filter(attempts__gt=len(RETRIES)).delete()
        wait = RETRIES[min(*attempts.values(), len(RETRIES)) - 1]
        if isinstance(error, NotSent):
            wait = max(wait, min(error.wait, LONGEST_WAIT))
        mine.update(due_at=timezone.now() + wait)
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
