"""Network lag, which a live clock gives back. The server times it; a client only echoes."""

import secrets
import statistics
import time
from collections import deque

from django.core.cache import cache

from matches.core.clocks import LIVE
from matches.core.referee import MOST_LAG
from matches.core.table import Table
from matches.core.timeouts import late_seat

SAMPLES = 5
KEEP_SECONDS = 60
COMMIT_SECONDS = 0.1
"""For a move that came in time to be written before its flag is."""


class Meter:
    """One socket's round trips. A turn costs one: the position goes out, and the move comes back."""

    def __init__(self) -> None:
        self.seconds = 0.0
        self._trips: deque[float] = deque(maxlen=SAMPLES)
        self._probe: tuple[str, float] | None = None

    def probe(self) -> str:
        self._probe = (secrets.token_hex(4), time.monotonic())
        return self._probe[0]

    def echoed(self, token: object) -> bool:
        if self._probe is None or token != self._probe[0]:
            return False
        self._trips.append(time.monotonic() - self._probe[1])
        self._probe = None
        self.seconds = min(statistics.median_low(self._trips), MOST_LAG)
        return True


def share(match_id: str, user_id: int, seconds: float) -> None:
    """With whichever process finds this player's time gone."""
    cache.set(f"lag:{match_id}:{user_id}", seconds, KEEP_SECONDS)


def grace_ends(table: Table, now: float) -> float | None:
    """If time has run out but a move sent in time may still be on its way, the moment it no longer can be."""
    seat = late_seat(table, now)
    if seat is None or table.deadline is None or table.terms.pace != LIVE:
        return None
    seconds = cache.get(f"lag:{table.id}:{table.players[seat].user_id}")
    if seconds is None:
        return None
    ends = table.deadline + seconds + COMMIT_SECONDS
    return ends if now < ends else None
