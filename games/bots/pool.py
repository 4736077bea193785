"""Bots think in a few other processes, so that they never hold up a move between two people."""

import logging
import random
from concurrent.futures import Future
from dataclasses import replace
from time import monotonic

from games.engines import GAMES
from games.workers import NO_ANSWER, Workers

from . import choose
from .contract import Bot, Situation

logger = logging.getLogger(__name__)

NICENESS = 10
START_SECONDS = 30
LEAST_SECONDS = 0.1
# A hint is a fixed amount of work with time to spare. If nearly all is used, the clock cut it short.
HINT_SECONDS = 8.0
CUT_SHORT = 0.9


class Pool:
    """The queue of questions for the bots."""

    def __init__(self, size: int, patience: float = 1.0, bot: Bot | None = None) -> None:
        self.size = size
        self.patience = patience
        self._bot = bot or choose
        self._workers = Workers(size, "bots", NICENESS)

    def think(self, situation: Situation) -> Future[str | None]:
        """Gives a legal action whenever one is due, even if the bot crashes, hangs or answers nonsense."""
        return self._workers.queue(self._ask, situation)

    def suggest(self, situation: Situation) -> Future[str | None]:
        """The action of a bot that finished thinking, for a hint. None if it failed or ran out of time."""
        return self._workers.queue(self._suggest, replace(situation, seconds=HINT_SECONDS))

    @property
    def backlog(self) -> int:
        return self._workers.backlog

    def close(self) -> None:
        """Lets a bot that is thinking finish, or its move would be made at random."""
        self._workers.close(wait=True)

    def _ask(self, situation: Situation) -> str | None:
        # With a queue, each thinks for less time, and nobody waits long.
        share = situation.seconds * min(1.0, self.size / max(1, self.backlog))
        action, _ = self._answer(replace(situation, seconds=max(LEAST_SECONDS, share)), self.patience)
        if action in situation.legal or (action is None and situation.may_leave):
            return action
        # A call, such as a signal, would tell a partner a lie and leave the turn unplayed.
        turns = [each for each in situation.legal if each not in GAMES[situation.setup.game].calls]
        return random.choice(turns or situation.legal) if situation.on_turn else None

    def _suggest(self, situation: Situation) -> str | None:
        action, seconds = self._answer(situation, situation.seconds + self.patience)
        return action if action in situation.legal and seconds < CUT_SHORT * situation.seconds else None

    def _answer(self, situation: Situation, patience: float) -> tuple[str | None, float]:
        """What the bot said, or None if it failed, and how long it thought."""
        game = situation.setup.game
        try:
            worker = self._workers.own()
            if game not in worker.loaded:  # its code, or its outside engine, has yet to load
                worker.loaded.add(game)
                patience = START_SECONDS
            return worker.call(_timed, self._bot, situation, patience=patience)
        except NO_ANSWER as error:
            logger.warning("A %s bot gave no answer: %s", game, type(error).__name__)
            return None, 0.0


def _timed(bot: Bot, situation: Situation) -> tuple[str | None, float]:
    began = monotonic()
    return bot(situation, random.Random()), monotonic() - began
