"""Actions from the event loop. Those that arrive during one commit share the next."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from matches.core.referee import Held, Overdue
from matches.core.table import Table
from matches.play import database, deadlines
from matches.play.commits import Decision, Request, perform_all

from .tasks import spawn

BATCH = 100
TURNS_TO_ARRIVE = 3
"""Of the event loop, for an action to get from its socket to the writer."""


class Writer:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="writer")
        self._waiting: list[tuple[Request, asyncio.Future[Table]]] = []
        self._draining: asyncio.Task[None] | None = None

    def perform(self, match_id: str, decide: Decision) -> asyncio.Future[Table]:
        future: asyncio.Future[Table] = asyncio.get_running_loop().create_future()
        self._waiting.append((Request(match_id, decide), future))
        if self._draining is None or self._draining.done():
            self._draining = spawn(self._drain())
        return future

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:BATCH], self._waiting[BATCH:]
            try:
                results = await database.run(perform_all, [request for request, _ in batch], on=self._thread)
            except Exception as error:
                results = [error] * len(batch)
            for (_, future), result in zip(batch, results, strict=True):
                if future.cancelled():
                    continue
                if isinstance(result, Exception):
                    future.set_exception(result)
                else:
                    future.set_result(result)
            # What came meanwhile is read first. Two busy threads would swap the GIL at every system call.
            for _ in range(TURNS_TO_ARRIVE):
                await asyncio.sleep(0)


writer = Writer()


async def submit(match_id: str, decision_now: Callable[[], Decision], patient: bool = True) -> Table:
    """As `services.act`. A caller that is not `patient` gets `Held` rather than the wait."""
    while True:
        try:
            return await writer.perform(match_id, decision_now())
        except Overdue:
            await database.run(deadlines.enforce, match_id)
            await asyncio.sleep(deadlines.RETRY_SECONDS)
        except Held as held:
            if not patient:
                raise
            await asyncio.sleep(held.seconds)
