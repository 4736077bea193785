"""Threads of our own for the database. Channels would put every socket's queries on one."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import Any, TypeVar

from django.db import connection

T = TypeVar("T")

_shared = ThreadPoolExecutor(4, thread_name_prefix="database")


def run(work: Callable[..., T], *arguments: Any, on: Executor = _shared) -> asyncio.Future[T]:
    return asyncio.get_running_loop().run_in_executor(on, _call, work, arguments)


def _call(work: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    try:
        return work(*arguments)
    finally:
        # PostgreSQL's connection goes back to its pool. SQLite's stays: opening one costs more than a move.
        if connection.vendor != "sqlite" or connection.errors_occurred:
            connection.close()
            connection.errors_occurred = False
