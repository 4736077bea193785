"""Deadlines are rows: a sweep of `due_at` finds them with nobody watching, and after any restart."""

import logging
import time

from .commits import perform
from .core.table import Table
from .core.timeouts import expire
from .models import Match

logger = logging.getLogger(__name__)

LEASE_SECONDS = 5
BATCH = 100


def enforce(match_id: str) -> Table:
    """Lets the table's deadline take effect, if it has passed."""
    return perform(match_id, lambda table: expire(table, time.time()))


def sweep() -> list[Table]:
    """Attends to the tables that are due, and returns them: some may be waiting for a bot."""
    now = time.time()
    due = Match.objects.filter(due_at__lte=now)
    tables = []
    for match_id in list(due.order_by("due_at").values_list("id", flat=True)[:BATCH]):
        # The lease gives each table to one process, and keeps a broken one from blocking the queue.
        if due.filter(id=match_id).update(due_at=now + LEASE_SECONDS):
            try:
                tables.append(enforce(match_id))
            except Exception:
                logger.exception("The deadline of match %s could not be attended to", match_id)
    return tables
