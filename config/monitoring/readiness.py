"""Questions to the database that get an answer in time, even while it hangs."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import Error as DatabaseError

from matches.models import Match
from matches.play import database

T = TypeVar("T")

PATIENCE_SECONDS = 2

_thread = ThreadPoolExecutor(1, thread_name_prefix="monitoring")  # probes never hold up a player's query


async def ask(query: Callable[[], T]) -> T | None:
    try:
        return await asyncio.wait_for(database.run(query, on=_thread), PATIENCE_SECONDS)
    except (DatabaseError, TimeoutError):
        return None


async def database_answers() -> bool:
    return await ask(Match.objects.exists) is not None
