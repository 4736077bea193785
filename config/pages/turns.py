"""Which waiting request runs next.

Python runs one thread at a time, so every request that is computing makes each step of every move wait. Few
run at once, therefore, and the rest wait here, where they cost nothing. Visitors take turns, so one who sends
a hundred requests waits behind their own.
"""

import asyncio
import time
from collections import Counter, deque
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from accounts import effort
from accounts.effort import Lane
from matches.play import database

Result = TypeVar("Result")

THREADS = 16
"""Most are for requests that have stepped aside. PostgreSQL's pool must have a connection for each."""
THREADS_A_VISITOR = 4
AT_ONCE = 2
PRESUMED_WAITING_SECONDS = {Lane.MOVE: 0.5, Lane.PAGE: 0.5, Lane.HEAVY: 5.0}
"""A request that runs this long gives up its place, in case it is waiting for something that is down."""
LONGEST_YIELD_SECONDS = 0.5
"""Heavy work is never held back for longer than this at a time."""


@dataclass(eq=False)
class _Job:
    visitor: Hashable
    lane: Lane
    work: Callable[[], Any]
    done: asyncio.Future[Any]


class Turns:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(THREADS, thread_name_prefix="pages")
        self._waiting: dict[Lane, dict[Hashable, deque[_Job]]] = {lane: {} for lane in Lane}
        self._running: Counter[Hashable] = Counter()
        self._computing: set[_Job] = set()
        self._heavy_ended_at = self._heavy_rests_until = self._played_at = -float("inf")

    def note_play(self, *_details: object) -> None:
        """A move was committed. From any thread."""
        self._played_at = time.monotonic()

    def run(self, visitor: Hashable, lane: Lane, work: Callable[[], Result]) -> asyncio.Future[Result]:
        """Runs it on a thread when its turn comes, unless the future has been cancelled by then."""
        job = _Job(visitor, lane, work, asyncio.get_running_loop().create_future())
        self._waiting[lane].setdefault(visitor, deque()).append(job)
        self._start_what_may()
        return job.done

    def _start_what_may(self) -> None:
        for lane in Lane:
            while self._waiting[lane] and self._has_room(lane) and (job := self._next_in(lane)):
                if not job.done.cancelled():
                    self._start(job)

    def _has_room(self, lane: Lane) -> bool:
        if self._running.total() >= THREADS:
            return False
        heavy = sum(job.lane is Lane.HEAVY for job in self._computing)
        if lane is not Lane.HEAVY:
            return len(self._computing) - heavy < AT_ONCE
        now = time.monotonic()
        overdue = now > self._heavy_ended_at + LONGEST_YIELD_SECONDS
        return not heavy and (overdue or (now >= self._heavy_rests_until and not self._computing))

    def _next_in(self, lane: Lane) -> _Job | None:
        queues = self._waiting[lane]
        for visitor in queues:
            if self._running[visitor] < THREADS_A_VISITOR:
                jobs = queues.pop(visitor)
                if len(jobs) > 1:
                    queues[visitor] = jobs  # at the back
                return jobs.popleft()
        return None

    def _start(self, job: _Job) -> None:
        loop = job.done.get_loop()
        self._running[job.visitor] += 1
        self._computing.add(job)
        lapse = loop.call_later(PRESUMED_WAITING_SECONDS[job.lane], self._step_aside, job)

        def work() -> Any:
            effort.running.step_aside = partial(loop.call_soon_threadsafe, self._step_aside, job)
            return job.work()

        database.run(work, on=self._threads).add_done_callback(
            partial(self._finish, job, lapse, time.monotonic())
        )

    def _step_aside(self, job: _Job) -> None:
        self._computing.discard(job)
        self._start_what_may()

    def _finish(self, job: _Job, lapse: asyncio.TimerHandle, began: float, ran: asyncio.Future[Any]) -> None:
        lapse.cancel()
        self._running -= Counter([job.visitor])
        if job.lane is Lane.HEAVY:
            self._rest(began, job.done.get_loop())
        if not job.done.cancelled():
            if error := ran.exception():
                job.done.set_exception(error)
            else:
                job.done.set_result(ran.result())
        self._step_aside(job)

    def _rest(self, began: float, loop: asyncio.AbstractEventLoop) -> None:
        """While people are playing, heavy work rests for as long as it ran."""
        now = self._heavy_ended_at = time.monotonic()
        rest = min(now - began, LONGEST_YIELD_SECONDS) if self._played_at > began - 1 else 0
        self._heavy_rests_until = now + rest
        for seconds in (rest, LONGEST_YIELD_SECONDS):
            loop.call_later(seconds + 0.02, self._start_what_may)  # Windows's timers may fire 16 ms early


turns = Turns()
