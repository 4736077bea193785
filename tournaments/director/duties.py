"""What the director does unasked: it hears that a match has ended, and keeps the timetable."""

import logging
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta

from django.db import Error as DatabaseError
from django.db.models import QuerySet
from django.utils import timezone

from accounts.prepared import prepared
from matches.models import EventKind
from matches.play import database, events
from matches.store import leases
from tournaments.models import Format, Stage, Tournament

from . import arenas, games, rounds
from .changes import changing

logger = logging.getLogger(__name__)

LEASE = timedelta(seconds=5)
"""After this another process may try too. That wastes work and harms nothing: a round is stored once."""
POLL_SECONDS = 0.25

_own_thread = ThreadPoolExecutor(1, thread_name_prefix="director")


def concerns_us(event: events.Event) -> bool:
    return event.kind == EventKind.ENDED and event.table.terms.origin.startswith(games.ORIGIN)


def count_result(event: events.Event) -> None:
    """Counts this match, and with it any other of the tournament's that has ended."""
    tournament = Tournament(pk=event.table.terms.origin.removeprefix(games.ORIGIN))
    if games.ended(tournament).filter(match=event.table.id).exists():
        with changing(tournament.pk) as tournament:
            rounds.catch_up(tournament)


CONSUMER = events.Consumer("tournaments", count_result, concerns_us)


async def keep_time() -> None:
    await database.run(act_on_due, on=_own_thread)


def act_on_due() -> None:
    """Starts the rounds whose time has come, and pairs the arenas. One that fails holds up no other."""
    for tournament in _due(timezone.now()):
        now = timezone.now()
        if not leases.take(Tournament.objects.filter(pk=tournament.pk), "due_at", now, now + LEASE):
            continue
        try:
            if tournament.format == Format.ARENA and tournament.status == Stage.PLAYING:
                arenas.run(tournament)
            else:
                rounds.start_if_due(tournament.pk)
        except DatabaseError:
            raise
        except Exception:
            logger.exception("The director failed on tournament %s, and will try again", tournament.pk)


@prepared
def _due(now: datetime) -> QuerySet[Tournament]:
    return Tournament.objects.filter(due_at__lte=now).order_by("due_at")
