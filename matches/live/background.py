"""The work that `serve` does with nobody asking. Every process tries it; the database picks who wins."""

import asyncio
import logging
from collections.abc import Sequence

from django.conf import settings
from django.core.management import call_command
from django.db import Error as DatabaseError

from matches.play import commits, database, deadlines, presence
from matches.play.chores import Chore, blocking
from matches.store import Change

from . import bot_turns, census, credentials, hub, relay, socket

logger = logging.getLogger(__name__)


def clear_sessions() -> None:
    call_command("clearsessions")


async def _sweep() -> None:
    for table in await database.run(deadlines.sweep):
        bot_turns.consider(table)


async def _relay() -> None:
    if settings.REDIS_URL:
        await relay.run(hub.receive, hub.topics())


chores = [
    Chore(0.2, _sweep),
    Chore(1, _relay),
    Chore(5, hub.resync),
    Chore(presence.REFRESH_SECONDS, socket.mark_presence),
    Chore(credentials.RECHECK_SECONDS, socket.recheck_credentials),
    Chore(census.SHARE_SECONDS, census.census.share),
    blocking(6 * 3600, clear_sessions),
]
"""`config/listeners.py` adds those of the features."""


async def run() -> None:
    """Repeats every chore, and wakes the bots after each commit, until it is cancelled."""
    loop = asyncio.get_running_loop()
    hub.attach()

    def wake_bots(changes: Sequence[Change]) -> None:
        for table in (change.after for change in changes):
            if table.play.left or any(player.bot_level for player in table.players):
                loop.call_soon_threadsafe(bot_turns.consider, table)

    commits.after_commit.append(wake_bots)
    try:
        await asyncio.gather(*map(_repeat, chores))
    finally:
        commits.after_commit.remove(wake_bots)
        bot_turns.stop()


async def _repeat(chore: Chore) -> None:
    while True:
        try:
            await chore.work()
        except DatabaseError as error:
            logger.warning("A chore could not reach the database: %s", type(error).__name__)
            await asyncio.sleep(1)
        except Exception:
            logger.exception("A chore failed")
            await asyncio.sleep(1)
        await asyncio.sleep(chore.seconds)
