"""Runs slow work in other processes, for the bots and for analysis. A hung or dead process is replaced."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

T = TypeVar("T")

NO_ANSWER = (OSError, EOFError)
"""What is raised when a process cannot start, dies, or takes too long."""


class Worker:
    """One process, which calls the functions that it is sent."""

    def __init__(self, niceness: int) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs, niceness), daemon=True)
        self.process.start()
        theirs.close()
        self.loaded: set[str] = set()
        """For the caller to note what this process has already had time to load."""

    def call(self, task: Callable[..., T], *arguments: object, patience: float) -> T:
        """What the task returns within `patience` seconds. Otherwise the process is ended."""
        try:
            self._pipe.send((task, arguments))
            if not self._pipe.poll(patience):
                raise TimeoutError
            answer: T = self._pipe.recv()
        except NO_ANSWER:
            self.process.kill()
            self.process.join()
            raise
        return answer


class Workers:
    """First come, first served. A thread minds each worker, and starts it when it is first needed."""

    def __init__(self, size: int, name: str, niceness: int) -> None:
        self._niceness = niceness
        self._threads = ThreadPoolExecutor(size, thread_name_prefix=name)
        self._queued: set[Future[Any]] = set()
        self._by_thread: dict[int, Worker] = {}

    def queue(self, job: Callable[..., T], *arguments: object) -> Future[T]:
        """Runs a job on one of the threads, where it may use `own`."""
        future = self._threads.submit(job, *arguments)
        self._queued.add(future)
        future.add_done_callback(self._queued.discard)
        return future

    def own(self) -> Worker:
        """This thread's worker."""
        thread = threading.get_ident()
        if thread not in self._by_thread or not self._by_thread[thread].process.is_alive():
            self._by_thread[thread] = Worker(self._niceness)
        return self._by_thread[thread]

    @property
    def backlog(self) -> int:
        """How many jobs are waiting or running."""
        return len(self._queued)

    def close(self, *, wait: bool) -> None:
        """Cancels the jobs that are waiting. Those that are running get no answer, unless we `wait`."""
        self._threads.shutdown(wait=wait, cancel_futures=True)
        for worker in tuple(self._by_thread.values()):
            worker.process.kill()


def _serve(pipe: Connection, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server
    if hasattr(os, "nice"):
        os.nice(niceness)
    with suppress(EOFError, ConnectionError):  # the server has gone
        while True:
            task, arguments = pipe.recv()
            pipe.send(task(*arguments))
