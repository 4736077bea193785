"""Durable news that a match has started or ended. Each consumer gets each event once, after any crash.

An event is a row for each consumer that wants it, written in the match's own commit. The consumer runs in the
transaction that deletes the row, so what it writes happens exactly once. There is no cursor, which would skip
rows on PostgreSQL, where ids do not commit in order.
"""

import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet

from accounts.prepared import prepared
from matches import store
from matches.core.table import Table
from matches.models import EventKind, PendingEvent
from matches.store import Change

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.25
BATCH = 100
LONGEST_WAIT_SECONDS = 60


class Event(NamedTuple):
    kind: str
    """An `EventKind`. A table that is closed before it starts has an end and no start."""
    table: Table
    """As it stands now, which may be later than the event."""


@dataclass(frozen=True)
class Consumer:
    name: str
    """It is stored with the events, so it never changes."""
    handle: Callable[[Event], None]
    wants: Callable[[Event], bool]
    """Asked in the match's commit, so it makes no query."""
    at_once: bool = False
    """Also run just after the commit, by its process. Only for quick work: moves wait for it."""


consumers: list[Consumer] = []
"""`config/listeners.py` fills this list."""


def record(changes: Sequence[Change]) -> None:
    """Writes the changes' events. Call it in their transaction."""
    rows = [
        PendingEvent(consumer=consumer.name, kind=event.kind, match_id=event.table.id)
        for event in events_of(changes)
        for consumer in consumers
        if _wanted(consumer, event)
    ]
    if rows:
        PendingEvent.objects.bulk_create(rows)


def consume(consumer: Consumer) -> None:
    """Hands over the events that wait, oldest first. One that fails holds back only those of its match."""
    if not _any_for(consumer.name):  # as is usual, and far cheaper to ask
        return
    waiting = PendingEvent.objects.filter(consumer=consumer.name)
    earlier = waiting.filter(match=OuterRef("match"), id__lt=OuterRef("id"))
    ready = waiting.filter(~Exists(earlier), retry_at__lte=time.time()).order_by("id")
    for _ in range(BATCH):
        if (pending := ready.first()) is None:
            return
        _hand_over(consumer, pending)


def consume_at_once(changes: Sequence[Change]) -> None:
    """Runs the consumers that cannot wait for their chore, if the changes gave them anything."""
    happened = events_of(changes)
    for consumer in consumers if happened else ():
        if consumer.at_once and any(_wanted(consumer, event) for event in happened):
            consume(consumer)


def rewind() -> None:
    """After the date has gone back: no event waits longer than it would for any failure."""
    now = time.time()
    PendingEvent.objects.filter(retry_at__gt=now + LONGEST_WAIT_SECONDS).update(retry_at=now)


def backlog() -> dict[str, tuple[int, int]]:
    """For each consumer, how many events wait, and how many of those it has failed on."""
    counts = PendingEvent.objects.values_list("consumer").annotate(
        waiting=Count("id"), failing=Count("id", filter=Q(failures__gt=0))
    )
    return {each.name: (0, 0) for each in consumers} | {name: (all_, bad) for name, all_, bad in counts}


def events_of(changes: Sequence[Change]) -> list[Event]:
    return [
        Event(kind, change.after)
        for change in changes
        for kind, happened in ((EventKind.STARTED, change.started), (EventKind.ENDED, change.ended))
        if happened
    ]


@prepared
def _any_for(name: str) -> QuerySet[Any]:
    return PendingEvent.objects.filter(consumer=name).values_list("pk")[:1]


def _wanted(consumer: Consumer, event: Event) -> bool:
    try:
        return consumer.wants(event)
    except Exception:  # the match must go on, and the event must not be lost
        logger.exception("The consumer %s could not say whether it wants an event", consumer.name)
        return True


def _hand_over(consumer: Consumer, pending: PendingEvent) -> None:
    row = PendingEvent.objects.filter(id=pending.id)
    try:
        tables = store.load_many([pending.match_id])  # the log replays now, rather than with the lock held
        with transaction.atomic():
            # Another process with the same event waits here, and then finds nothing to delete.
            if row.delete()[0] and tables:
                consumer.handle(Event(pending.kind, tables[0]))
    except Exception:
        logger.exception(
            "The consumer %s failed on match %s, and will try again", consumer.name, pending.match_id
        )
        wait = min(2 ** min(pending.failures, 10), LONGEST_WAIT_SECONDS)
        row.update(failures=F("failures") + 1, retry_at=time.time() + wait)
