"""What a vacation does to one table. These are pure decisions."""

from dataclasses import replace

from matches.core.table import Table
from matches.core.timeouts import set_paused


def is_late(table: Table, seat: int, now: float) -> bool:
    deadline = table.deadline_of(seat)
    return deadline is not None and deadline <= now


def stop(table: Table, seat: int, since: float) -> Table:
    """Stops the clock as of a moment that may be past. One that had run out by then is left to flag."""
    return table if is_late(table, seat, since) else set_paused(table, seat, True, since)


def stop_with(table: Table, seat: int, now: float, least: float) -> Table:
    """Stops the clock, with at least so many seconds on it if it is this seat's turn."""
    table = set_paused(table, seat, True, now)
    timing = table.timing
    if timing is None or seat not in table.waiting_for or timing.remaining[seat] >= least:
        return table
    return replace(table, timing=timing.credited(seat, least - timing.remaining[seat]))


def restart(table: Table, seat: int, now: float, least: float) -> Table:
    if table.timing is None or seat not in table.timing.paused:
        return table
    return set_paused(stop_with(table, seat, now, least), seat, False, now)
