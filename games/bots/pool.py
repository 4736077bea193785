"""Bots think in a few other processes, so that they never hold up a move between two people."""

import logging
import multiprocessing
import os
import random
import signal
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from multiprocessing.connection import Connection
from time import monotonic
from typing import Any

from . import choose
from .contract import Bot, Situation

logger = logging.getLogger(__name__)

START_SECONDS = 30
LEAST_SECONDS = 0.1
# A hint is a fixed amount of work with time to spare. If nearly all is used, the clock cut it short.
HINT_SECONDS = 8.0
CUT_SHORT = 0.9


class Pool:
    """A thread minds each worker process, and starts it when it is first needed."""

    def __init__(self, size: int, patience: float = 1.0, bot: Bot | None = None) -> None:
        self.size = size
        self.patience = patience
        self._bot = bot or choose
        self._threads = ThreadPoolExecutor(size, thread_name_prefix="bots")
        self._own = threading.local()
        self._queued: set[Future[str | None]] = set()

    def think(self, situation: Situation) -> Future[str | None]:
        """Gives a legal action whenever one is due, even if the bot crashes, hangs or answers nonsense."""
        future = self._threads.submit(self._ask, situation)
        self._queued.add(future)
        future.add_done_callback(self._queued.discard)
        return future

    def suggest(self, situation: Situation) -> Future[str | None]:
        """The action of a bot that finished thinking, for a hint. None if it failed or ran out of time."""
        return self._threads.submit(self._suggest, replace(situation, seconds=HINT_SECONDS))

    @property
    def backlog(self) -> int:
        return len(self._queued)

    def close(self) -> None:
        """A worker ends when its thread does, because its pipe closes."""
        self._threads.shutdown(cancel_futures=True)

    def _ask(self, situation: Situation) -> str | None:
        # With a queue, each thinks for less time, and nobody waits long.
        share = situation.seconds * min(1.0, self.size / max(1, len(self._queued)))
        action, _ = self._answer(replace(situation, seconds=max(LEAST_SECONDS, share)), self.patience)
        if action in situation.legal or (action is None and situation.may_leave):
            return action
        return random.choice(situation.legal) if situation.on_turn else None

    def _suggest(self, situation: Situation) -> str | None:
        action, seconds = self._answer(situation, situation.seconds + self.patience)
        return action if action in situation.legal and seconds < CUT_SHORT * situation.seconds else None

    def _answer(self, situation: Situation, patience: float) -> tuple[str | None, float]:
        """What the bot said, or None if it failed, and how long it thought."""
        try:
            worker = self._own.worker = getattr(self._own, "worker", None) or _Worker(self._bot)
            action, seconds = worker.ask(situation, patience)
        except (OSError, EOFError) as error:
            logger.warning("A %s bot gave no answer: %s", situation.setup.game, type(error).__name__)
            self._own.worker = None
            return None, 0.0
        return action, seconds


class _Worker:
    def __init__(self, bot: Bot) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_work, args=(theirs, bot), daemon=True)
        self.process.start()
        theirs.close()
        self.games: set[str] = set()

    def ask(self, situation: Situation, patience: float) -> Any:
        # A game's first question also waits for its code, or its outside engine, to load.
        first = situation.setup.game not in self.games
        self.games.add(situation.setup.game)
        try:
            self.pipe.send(situation)
            if not self.pipe.poll(START_SECONDS if first else patience):
                raise TimeoutError
            return self.pipe.recv()
        except (OSError, EOFError):
            self.process.kill()
            self.process.join()
            raise


def _work(pipe: Connection, bot: Bot) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server
    if hasattr(os, "nice"):
        os.nice(10)
    with suppress(EOFError, ConnectionError):  # the server has gone
        while True:
            situation, began = pipe.recv(), monotonic()
            pipe.send((bot(situation, random.Random()), monotonic() - began))
