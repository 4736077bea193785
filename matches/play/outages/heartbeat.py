"""Finds outages, and takes them off a table's clocks before anything is decided about it.

An outage begins at a beat and lasts over `GAP_SECONDS`. So a process that has seen a younger beat than that
knows of every outage there has been, and one that has not must beat before it decides.

A date that jumps ahead looks like an outage, and is given back as one. When the date goes back, whatever then
lies in the future is brought to the present: outages and clocks here, and the rest in `rewind.py`.
"""

import logging
import math
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q

from matches.core.table import Table
from matches.core.timeouts import give_back
from matches.play import database

from .models import THE_ROW, Heartbeat, Outage

logger = logging.getLogger(__name__)

BEAT_SECONDS = 1
TRUST_SECONDS = 2
GAP_SECONDS = 3
RETURN_SECONDS = 5
"""The longest that a browser waits before it tries again. Clocks stand still for that too."""
REMEMBER_SECONDS = 3600
MOST_SKEW_SECONDS = 60
AHEAD_SECONDS = 2 * RETURN_SECONDS
"""No clock is set to start, and no outage to stop, this far ahead. One that is comes from a wrong date."""


class Known(NamedTuple):
    beat: float = 0
    last_outage: float = 0
    outages: tuple[tuple[float, float], ...] = ()


_known: Known | None = None
"""None outside `serve`: a command or a test that finds an old beat has seen no outage end."""
_full_since: float | None = None
_thread = ThreadPoolExecutor(1, thread_name_prefix="heartbeat")  # so that it never queues behind other work


def start() -> None:
    global _known
    _known = Known()


def excused(table: Table) -> Table:
    """The table with every outage given back, or the same one if it is owed nothing."""
    if _known is None or table.timing is None:
        return table
    catch_up()
    table = _at_present(table, time.time())
    for began, ended in _known.outages:
        table = give_back(table, began, ended)
    return table


def _at_present(table: Table, now: float) -> Table:
    """Starts the clocks now if they wait for a date that was wrong. Nobody is charged for the turn so far."""
    if table.timing is None or table.over or table.timing.since <= now + AHEAD_SECONDS:
        return table
    return replace(table, timing=replace(table.timing, since=now))


def catch_up() -> None:
    """Returns once every outage up to now is stored."""
    if _known is not None and not 0 <= time.time() - _known.beat <= TRUST_SECONDS:
        beat()


def note_full_disk() -> None:
    """A full disk may still take the beat, which needs no new space, while it refuses every move."""
    global _full_since
    _full_since = _full_since or time.time()


async def pulse() -> None:
    if _known is not None:
        await database.run(beat, on=_thread)


def beat() -> None:
    """Returns once the stored beat is recent, and this process knows of every outage before it."""
    global _known
    while True:
        row, _created = Heartbeat.objects.get_or_create(pk=THE_ROW, defaults={"at": time.time()})
        if _advance(row, time.time()) and time.time() - row.at <= GAP_SECONDS:
            break
    known = _known or Known()
    outages = known.outages if row.last_outage == known.last_outage else _recent_outages()
    if max([row.last_outage, *(stop for _start, stop in outages)]) > time.time() + AHEAD_SECONDS:
        row.last_outage = _end_future_outages(time.time())
        outages = _recent_outages()
    _known = Known(min(row.at, time.time()), row.last_outage, outages)


@transaction.atomic
def _end_future_outages(now: float) -> float:
    """Cuts short the outages that a wrong date left in the future, and returns their new stop."""
    stop = now + RETURN_SECONDS
    Heartbeat.objects.filter(pk=THE_ROW).update(last_outage=stop)
    future = Outage.objects.filter(stop__gt=now + AHEAD_SECONDS)
    future.filter(start__gte=now).delete()
    future.update(stop=stop, settled=False, leased_until=0)
    logger.warning("The date has gone back since the last outage. Check this machine's clock.")
    return stop


def _advance(row: Heartbeat, now: float) -> bool:
    """False if another beat came first."""
    global _full_since
    began = min(row.at, _full_since or row.at)
    went_back = _known is not None and now < _known.beat
    unchanged = Heartbeat.objects.filter(pk=THE_ROW, at=row.at, last_outage=row.last_outage)
    if _full_since or now - began > GAP_SECONDS:
        row.at, row.last_outage = now, now + RETURN_SECONDS
        with transaction.atomic():
            if not unchanged.update(at=row.at, last_outage=row.last_outage):
                return False
            Outage.objects.create(start=began, stop=row.last_outage)
        _full_since = None
        logger.warning("Nobody could play for %.0f s. Every running clock gets that time back.", now - began)
    elif went_back or not -MOST_SKEW_SECONDS < now - row.at < BEAT_SECONDS:
        row.at = now
        return bool(unchanged.update(at=now))
    return True


def _recent_outages() -> tuple[tuple[float, float], ...]:
    wanted = Q(settled=False) | Q(stop__gt=time.time() - REMEMBER_SECONDS)
    return tuple(Outage.objects.filter(wanted).order_by("stop").values_list("start", "stop"))


def seconds_up() -> float:
    """Since the last outage. With no recent beat, this may be the middle of one."""
    if _known is None:
        return math.inf
    now = time.time()
    return max(0.0, now - _known.last_outage) if now - _known.beat <= GAP_SECONDS else 0.0


def known_up_to() -> float:
    """The stop of the last outage that `excused` gives back."""
    return _known.last_outage if _known else 0
