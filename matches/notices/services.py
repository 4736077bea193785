"""A player's notices, as the site lists them."""

from datetime import timedelta
from typing import Any

from django.db.models import Count, QuerySet
from django.utils import timezone

from accounts.prepared import prepared

from .models import Delivery, Kind, Notice

KEPT = timedelta(days=30)


def tell(user_id: int, kind: Kind) -> None:
    """Queues a notice that is about no one match. Call it in the transaction that causes it."""
    Notice.objects.create(user_id=user_id, kind=kind, at=timezone.now())


def withdraw(user_id: int) -> None:
    """Deletes what `tell` queued, once that is no longer true."""
    Notice.objects.filter(user=user_id, match=None).delete()


def listed(user_id: int) -> QuerySet[Notice]:
    return Notice.objects.filter(user=user_id, told=True).order_by("-at")


def unread_count(user_id: int) -> int:
    return sum(count for _match, count in _unread(user_id))


@prepared
def _unread(user_id: int) -> QuerySet[Any]:
    return listed(user_id).filter(read=False).values_list("match").annotate(Count("pk")).order_by()


def mark_read(user_id: int, match_id: str | None = None) -> None:
    # Most visits find none, and so need not wait to write.
    if any(not match_id or match == match_id for match, _count in _unread(user_id)):
        unread = listed(user_id).filter(read=False)
        (unread.filter(match=match_id) if match_id else unread).update(read=True)


def rewind() -> None:
    """After the date has gone back: only a reminder waits for long, and no delivery for over a day."""
    now = timezone.now()
    Notice.objects.filter(at__gt=now + timedelta(minutes=1)).exclude(kind=Kind.REMINDER).update(at=now)
    Delivery.objects.filter(due_at__gt=now + timedelta(hours=25)).update(due_at=now)


def prune() -> None:
    Notice.objects.filter(told=True, at__lt=timezone.now() - KEPT).delete()
