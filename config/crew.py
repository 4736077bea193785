"""How a `serve` process joins those already on its database, or says why it cannot."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management.base import CommandError
from django.utils.crypto import salted_hmac

from matches.live import background
from matches.play.outages.models import THE_ROW, Crew

from . import locks

HANDOVER_SECONDS = 3
"""How long a process that has just been stopped is given to go."""

NEEDS_REDIS = (
    "Another `serve` is already using this database. Stop it first, or set the same REDIS_URL for every "
    "process: without Redis they could not share news, presence or rate limits."
)
OTHER_KEY = (
    "Another `serve` is using this database with a different secret key, so players would be signed out at "
    "random. Set the same MESA_SECRET_KEY for every process. To change the key, stop them all first."
)


@contextmanager
def turn_to_start() -> Iterator[None]:
    """Processes that start together go through here one at a time."""
    lock = locks.named("starting")
    while not lock.try_alone():
        time.sleep(0.1)
    try:
        yield
    finally:
        lock.release()


def join() -> None:
    """Call it in `turn_to_start`, once the database is migrated."""
    digest = salted_hmac("crew", "", algorithm="sha256").hexdigest()
    serving, give_up_at = locks.named("serving"), time.monotonic() + HANDOVER_SECONDS
    while not (alone := serving.try_alone()) and (objection := _objection(digest)):
        if time.monotonic() > give_up_at:
            raise CommandError(objection)
        time.sleep(0.1)
    if alone:
        Crew(pk=THE_ROW, key_digest=digest, has_redis=bool(settings.REDIS_URL)).save()
        serving.release()
    serving.share()
    background.chores.append(background.blocking(5, serving.share))  # a restart of PostgreSQL drops it


def _objection(digest: str) -> str | None:
    crew = Crew.objects.filter(pk=THE_ROW).first()
    if not (crew and crew.has_redis and settings.REDIS_URL):
        return NEEDS_REDIS
    return OTHER_KEY if crew.key_digest != digest else None
