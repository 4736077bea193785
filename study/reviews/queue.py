"""Works through the reviews that wait, oldest first. Progress is stored every second."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from datetime import timedelta
from functools import lru_cache

from django.db.models import QuerySet
from django.utils import timezone

from accounts.prepared import prepared
from games.analysis import ANALYSED, AnalysisFailed, Line, engine_for
from matches import store
from matches.core.table import shuffle_key
from matches.models import Source
from matches.play import database
from matches.store import leases
from study import engine
from study.truco import hands as truco

from . import judging
from .judging import Moment
from .models import Review

logger = logging.getLogger(__name__)

SECONDS_A_POSITION = 0.1
STEP_SECONDS = 1
LEASE_SECONDS = 30
MOST_FAILURES = 4
IMPORTS_KEPT = timedelta(days=30)

when_done: list[Callable[[Review], None]] = []
"""Called with each finished review, on this queue's thread. `config/listeners.py` fills this list."""

_thread = ThreadPoolExecutor(1, thread_name_prefix="reviews")  # it waits on the engine, so it is not shared


@prepared
def _oldest_due(now: float) -> QuerySet[Review]:
    return Review.objects.filter(due_at__lte=now).order_by("asked_at")[:1]


async def work() -> None:
    """Takes steps until no review is due."""
    while await database.run(step, on=_thread):
        pass


def step() -> bool:
    """Judges a second's worth of moves of the oldest review that is due. False if there is none."""
    now = time.time()
    review = next(iter(_oldest_due(now)), None)
    if review is None:
        return False
    row, until = Review.objects.filter(pk=review.pk), now + LEASE_SECONDS
    if not leases.take(row.filter(due_at=review.due_at), "due_at", now, until):
        return True
    mine = row.filter(due_at=until)  # a slow step may lose its lease, and then stores nothing
    try:
        if review.game in ANALYSED:
            _judge_some(review, now + STEP_SECONDS)
        else:
            _judge_bets(review)
    except CancelledError:  # the server is stopping
        mine.update(due_at=now)
        return False
    except Exception as error:
        logger.warning(
            "The review %s failed: %s", review.pk, error, exc_info=not isinstance(error, AnalysisFailed)
        )
        if review.failures + 1 >= MOST_FAILURES:
            mine.delete()  # so that it can be asked for again
        mine.update(failures=review.failures + 1, due_at=time.time() + 5 * 2**review.failures)
        return True
    found = {
        name: getattr(review, name) for name in ("moves", "hands", "accuracy", "done", "engine", "quick")
    }
    if mine.update(**found, due_at=None if review.done else time.time()) and review.done:
        for tell in when_done:
            tell(review)
    return True


def prune() -> None:
    """Forgets the reviews of imported games after a while. Those of matches stay with them."""
    Review.objects.filter(match=None, asked_at__lt=timezone.now() - IMPORTS_KEPT).delete()


def rewind() -> None:
    """After the date has gone back: reviews that wait for the future go on, ahead of those asked later."""
    now = time.time()
    Review.objects.filter(due_at__gt=now + LEASE_SECONDS).update(due_at=now)
    Review.objects.filter(due_at__isnull=False, asked_at__gt=timezone.now()).update(asked_at=timezone.now())


def _judge_some(review: Review, until: float) -> None:
    moments = judging.moments(review.game, review.rules, review.position or None, review.actions)
    first_seat = moments[0].state.to_act[0] if moments[0].state.to_act else 0
    for ply in range(len(review.moves), len(review.actions)):
        seat, action = (first_seat + ply) % 2, review.actions[ply]
        review.moves.append(judging.judge(moments[ply], seat, action, moments[ply + 1], _think))
        if time.time() > until:
            break
    used = engine_for(review.game)
    review.engine, review.quick = used.name, review.quick or used.quick
    review.done = len(review.moves) == len(review.actions)
    if review.done:
        review.accuracy = [judging.accuracy(review.moves, seat) for seat in (0, 1)]


def _judge_bets(review: Review) -> None:
    table = store.load(review.pk)
    setup, moves = table.terms.setup, [(move.seat, move.action) for move in table.play.moves]
    stand_ins = {
        ply: str(move.source)
        for ply, move in enumerate(table.play.moves)
        if move.source == Source.TIMER or (move.source == Source.BOT and move.seat in table.play.left)
    }
    key = shuffle_key(table.terms, table.players)
    work = engine.pool().submit(truco.review, setup, key, moves, stand_ins)
    review.moves, review.hands = work.result()
    review.accuracy = [judging.accuracy(review.moves, seat) for seat in range(setup.seats)]
    review.engine, review.done = "Mesa Aberta", True


def _think(moment: Moment) -> Line:
    return _best_line(moment.game, moment.rules, moment.position, moment.actions)


@lru_cache(maxsize=8)  # each position is asked about twice: after one move, and before the next
def _best_line(game: str, rules: str, position: str | None, actions: tuple[str, ...]) -> Line:
    return engine.pool().analyse(game, rules, position, actions, SECONDS_A_POSITION).result()[0]
