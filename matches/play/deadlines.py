"""Deadlines are rows: a sweep of `due_at` finds them with nobody watching, and after any restart."""

import logging
import time
from collections.abc import Callable
from typing import Any

from django.db import Error as DatabaseError
from django.db.models import QuerySet

from accounts.prepared import prepared
from accounts.refusals import Refusal
from matches import store
from matches.core.table import Table
from matches.core.timeouts import expire, late_seat
from matches.models import Match
from matches.store import leases

from . import lag
from .commits import note_failure, perform
from .outages import heartbeat

logger = logging.getLogger(__name__)

LEASE_SECONDS = 5
BATCH = 100
RETRY_SECONDS = 0.02
"""Between tries of an overdue action: the flag may be waiting for a move that is on its way."""

before_expiry: list[Callable[[Table, float], None]] = []
"""Called with a table whose time has run out, and the moment. It may change the table to prevent that."""


def enforce(match_id: str) -> Table:
    """Lets the table's deadline take effect, if it has passed."""
    now, found = time.time(), heartbeat.excused(store.load(match_id))
    if later := lag.grace_ends(found, now):
        Match.objects.filter(id=match_id, version=found.version).update(due_at=later)
        return found
    if late_seat(found, now) is not None:
        for prevent in before_expiry:
            try:
                prevent(found, now)
            except (Refusal, DatabaseError):  # storage is down, and the lease will bring the table back
                raise
            except Exception:  # a broken listener must not keep the match playing for ever
                note_failure("runs before a flag")
    return perform(match_id, lambda table: expire(table, now))


def sweep() -> list[Table]:
    """Attends to the tables that are due, and returns them: some may be waiting for a bot."""
    now = time.time()
    tables = []
    for (match_id,) in _due(now):
        # The lease gives each table to one process, and keeps a broken one from blocking the queue.
        if leases.take(Match.objects.filter(id=match_id), "due_at", now, now + LEASE_SECONDS):
            try:
                tables.append(enforce(match_id))
            except Refusal:  # it is gone, or storage is down and the lease will bring it back
                continue
            except Exception:
                logger.exception("The deadline of match %s could not be attended to", match_id)
    return tables


@prepared
def _due(now: float) -> QuerySet[Any]:
    return Match.objects.filter(due_at__lte=now).order_by("due_at").values_list("id")[:BATCH]
