"""Who is here, across processes. Marks fade by themselves, so a crash leaves nobody online for ever."""

import time
from collections.abc import Iterable
from typing import NamedTuple

from django.core.cache import cache

REFRESH_SECONDS = 10
FADE_SECONDS = 25
REMEMBER_SECONDS = 600


class Visit(NamedTuple):
    user_id: int
    match_id: str | None = None
    looking: bool = False
    """The table is on their screen, not in a hidden tab."""


def mark(visits: Iterable[Visit]) -> None:
    """Called for each open socket every `REFRESH_SECONDS`, and as one opens or closes."""
    now = time.time()
    fading, kept = {}, {}
    for user_id, match_id, looking in visits:
        fading[f"online:{user_id}"] = now
        if match_id:
            kept[f"seen:{match_id}:{user_id}"] = now
        if looking:
            fading[f"looking:{match_id}:{user_id}"] = now
    # It lapses when the marks stop, so after a restart or a lost cache nobody counts as long gone.
    fading["watching-since"] = cache.get("watching-since", now)
    cache.set_many(fading, FADE_SECONDS)
    if kept:
        cache.set_many(kept, REMEMBER_SECONDS)


def look_away(user_id: int, match_id: str) -> None:
    mark([Visit(user_id, match_id)])
    cache.delete(f"looking:{match_id}:{user_id}")


def online(user_ids: Iterable[int]) -> set[int]:
    keys = {f"online:{user_id}": user_id for user_id in user_ids}
    return {keys[key] for key in cache.get_many(keys)}


def is_looking(user_id: int, match_id: str) -> bool:
    return cache.get(f"looking:{match_id}:{user_id}") is not None


def seconds_away(user_id: int, match_id: str) -> float:
    """Since they were last at the table. For someone who is there it stays under `FADE_SECONDS`."""
    now = time.time()
    return now - max(cache.get(f"seen:{match_id}:{user_id}", 0), cache.get("watching-since", now))
