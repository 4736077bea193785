"""Analysis runs in a few processes of its own, at the lowest priority, so that it never delays a live bot.

The process that submits loads no engine, and so no Numba.
"""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from games.engines import RuleError

from .asking import analyse
from .contract import AnalysisFailed, Line
from .puzzles import Puzzle, find_puzzles

T = TypeVar("T")

LOWEST_PRIORITY = 19


class Pool:
    """First come, first served. A thread minds each worker process, and starts it when it is first needed."""

    def __init__(self, size: int = 1, patience: float = 600.0) -> None:
        """A task that takes more than `patience` seconds has hung, and its worker is replaced."""
        self.size = size
        self.patience = patience
        self._threads = ThreadPoolExecutor(size, thread_name_prefix="analysis")
        self._own = threading.local()
        self._queued: set[Future[Any]] = set()
        self._workers: set[_Worker] = set()

    def analyse(
        self,
        game: str,
        rules: str | None = None,
        position: str | None = None,
        actions: Sequence[str] = (),
        seconds: float = 0.5,
        lines: int = 1,
        steady: bool = True,
    ) -> Future[list[Line]]:
        return self.submit(analyse, game, rules, position, actions, seconds, lines, steady)

    def find_puzzles(
        self, game: str, rules: str | None = None, position: str | None = None, actions: Sequence[str] = ()
    ) -> Future[list[Puzzle]]:
        return self.submit(find_puzzles, game, rules, position, actions)

    def submit(self, task: Callable[..., T], *arguments: object) -> Future[T]:
        """Runs a function of a module that loads no Django.

        The future raises the task's own `RuleError`, and `AnalysisFailed` for anything else that goes wrong.
        """
        future = self._threads.submit(self._run, task, arguments)
        self._queued.add(future)
        future.add_done_callback(self._queued.discard)
        return future

    @property
    def backlog(self) -> int:
        return len(self._queued)

    def close(self) -> None:
        """Cancels what is waiting, and fails what is running."""
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in tuple(self._workers):
            worker.process.kill()

    def _run(self, task: Callable[..., T], arguments: tuple[object, ...]) -> T:
        worker = getattr(self._own, "worker", None)
        try:
            if worker is None or not worker.process.is_alive():
                self._workers.discard(worker)
                worker = self._own.worker = _Worker()
                self._workers.add(worker)
            kind, answer = worker.ask((task, arguments), self.patience)
        except (OSError, EOFError) as error:
            raise AnalysisFailed(f"The analysis process gave no answer: {type(error).__name__}") from error
        if kind == "refused":
            refusal, code, message, params = answer
            raise refusal(code, message, **params)
        if kind == "failed":
            raise AnalysisFailed(answer)
        result: T = answer
        return result


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_work, args=(theirs,), daemon=True)
        self.process.start()
        theirs.close()

    def ask(self, task: object, patience: float) -> Any:
        try:
            self.pipe.send(task)
            if not self.pipe.poll(patience):
                raise TimeoutError
            return self.pipe.recv()
        except (OSError, EOFError):
            self.process.kill()
            self.process.join()
            raise


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server
    if hasattr(os, "nice"):
        os.nice(LOWEST_PRIORITY)
    with suppress(EOFError, ConnectionError):  # the server has gone
        while True:
            pipe.send(_attempt(*pipe.recv()))


def _attempt(task: Callable[..., object], arguments: tuple[object, ...]) -> tuple[str, object]:
    try:
        return "done", task(*arguments)
    except RuleError as error:
        return "refused", (type(error), error.code, error.message, error.params)
    except Exception:
        return "failed", traceback.format_exc()
