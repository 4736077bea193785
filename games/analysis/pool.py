"""Analysis runs in a few processes of its own, at the lowest priority, so that it never delays a live bot.

The process that submits loads no engine, and so no Numba.
"""

import traceback
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Any, TypeVar

from games.engines import RuleError
from games.workers import NO_ANSWER, Workers

from .asking import analyse
from .contract import AnalysisFailed, Line
from .puzzles import Puzzle, find_puzzles

T = TypeVar("T")

LOWEST_PRIORITY = 19


class Pool:
    """The queue of analysis tasks."""

    def __init__(self, size: int = 1, patience: float = 600.0) -> None:
        """A task that takes more than `patience` seconds has hung, and its worker is replaced."""
        self.size = size
        self.patience = patience
        self._workers = Workers(size, "analysis", LOWEST_PRIORITY)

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
        return self._workers.queue(self._run, task, arguments)

    @property
    def backlog(self) -> int:
        return self._workers.backlog

    def close(self) -> None:
        """Cancels what is waiting, and fails what is running."""
        self._workers.close(wait=False)

    def _run(self, task: Callable[..., T], arguments: tuple[object, ...]) -> T:
        try:
            kind, answer = self._workers.own().call(_attempt, task, arguments, patience=self.patience)
        except NO_ANSWER as error:
            raise AnalysisFailed(f"The analysis process gave no answer: {type(error).__name__}") from error
        if kind == "refused":
            refusal, code, message, params = answer
            raise refusal(code, message, **params)
        if kind == "failed":
            raise AnalysisFailed(answer)
        result: T = answer
        return result


def _attempt(task: Callable[..., object], arguments: tuple[object, ...]) -> tuple[str, Any]:
    try:
        return "done", task(*arguments)
    except RuleError as error:
        return "refused", (type(error), error.code, error.message, error.params)
    except Exception:
        return "failed", traceback.format_exc()
