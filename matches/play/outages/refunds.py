"""Writes outages into the stored clocks, so that players see their time. No decision waits for this."""

import time
from collections.abc import Callable

from matches.core.clocks import Timing
from matches.models import Match, Status
from matches.play.commits import Request, perform_all
from matches.store import leases

from . import heartbeat
from .models import Outage

BATCH = 50
LEASE_SECONDS = 10

_settled_up_to = 0.0


def settle() -> None:
    """Safe to cut short at any point: a clock that has had an outage back is left as it is."""
    global _settled_up_to
    stop = heartbeat.known_up_to()
    if stop == _settled_up_to:
        return
    owed = Outage.objects.filter(settled=False, stop__lte=stop)
    if not owed.exists():
        _settled_up_to = stop
    elif leases.take(owed, "leased_until", time.time(), time.time() + LEASE_SECONDS):
        done = True
        for batch in running(lambda since: since < stop):
            done &= rewrite(batch)
            owed.update(leased_until=time.time() + LEASE_SECONDS)
        if done:
            owed.update(settled=True)


def rewrite(match_ids: list[str]) -> bool:
    """Stores these matches' clocks as `heartbeat.excused` gives them. False if any could not be saved."""
    # Every decision starts from the excused table, so one that changes nothing saves just that.
    results = perform_all([Request(match_id, lambda table: table) for match_id in match_ids])
    return not any(isinstance(result, Exception) for result in results)


def running(wanted: Callable[[float], bool]) -> list[list[str]]:
    """The matches whose clocks run since a wanted moment, in batches, the most urgent first."""
    timed = Match.objects.filter(due_at__isnull=False, status=Status.PLAYING).exclude(timing="")
    rows = timed.order_by("due_at").values_list("id", "timing")
    match_ids = [match_id for match_id, timing in rows if wanted(Timing.loads(timing).since)]
    return [match_ids[first : first + BATCH] for first in range(0, len(match_ids), BATCH)]
