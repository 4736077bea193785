"""After the machine's date has gone back, brings what was stored at the wrong one to the present."""

import logging
import math
import time
from collections.abc import Callable

from matches.models import Match, Status

from . import heartbeat, refunds

logger = logging.getLogger(__name__)

also: list[Callable[[], None]] = []
"""Called to do the same for other rows that wait for a moment. Mostly they find nothing to do."""

_latest = math.inf
"""The latest time seen since the last repair. A new process cannot know, so it begins with one."""


def check() -> None:
    """Repairs if the date has gone back. Any number of processes may, and one that fails tries again."""
    global _latest
    now = time.time()
    if now >= _latest - heartbeat.AHEAD_SECONDS:
        _latest = max(now, _latest)
    elif _repair(now):
        _latest = now


def _repair(now: float) -> bool:
    heartbeat.catch_up()
    future = now + heartbeat.AHEAD_SECONDS
    batches = refunds.running(lambda since: since > future)
    if batches:
        count = sum(map(len, batches))
        logger.warning("The date has gone back. The clocks of %d matches start again from now.", count)
    saved = [refunds.rewrite(batch) for batch in batches]
    # With no clock, only a bot's turn falls due.
    Match.objects.filter(status=Status.PLAYING, timing="", due_at__gt=future).update(due_at=now)
    for repair in also:
        repair()
    return all(saved)
