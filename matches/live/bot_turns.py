"""Plays the bots' turns, through the same referee and writer as a person's."""

import asyncio
import time
from contextlib import suppress

from django.conf import settings

from accounts.refusals import Refusal
from matches.core import referee
from matches.core.referee import Attempt
from matches.core.table import Table
from matches.models import Source
from matches.play import bots
from matches.play.commits import Decision

from .actions import submit
from .tasks import spawn

CATCH_AFTER = 0.8
"""The part of a call window that a bot leaves to people before it makes a call itself."""

_thinking: dict[str, tuple[int, asyncio.Task[None]]] = {}


def consider(table: Table) -> None:
    """Starts whatever the bots have to do at this version, and drops what they were doing at an older one."""
    if table.id in _thinking:
        version, task = _thinking[table.id]
        if version >= table.version:
            return
        task.cancel()
        del _thinking[table.id]
    if bots.seats_to_ask(table) or bots.answer_to_offer(table):
        _thinking[table.id] = (table.version, spawn(_play(table)))


def stop() -> None:
    while _thinking:
        _thinking.popitem()[1][1].cancel()


async def _play(table: Table) -> None:
    try:
        if choice := bots.answer_to_offer(table) or await _choose(table):
            seat, action = choice
            # A refusal means that the table moved on, or that storage is down. The sweep comes back to it.
            with suppress(Refusal):
                await submit(
                    table.id, lambda: _by_bot(seat, Attempt(table.seq, action, time.time(), Source.BOT))
                )
    finally:
        if table.id in _thinking and _thinking[table.id][0] == table.version:
            del _thinking[table.id]


async def _choose(table: Table) -> tuple[int, str] | None:
    state = table.play.state
    assert state is not None
    pause = max(settings.BOT_PACE * state.bot_slowness, CATCH_AFTER * state.call_window)
    for seat in bots.seats_to_ask(table):
        if action := await asyncio.wrap_future(bots.pool().think(bots.situation(table, seat))):
            await asyncio.sleep(min(pause, table.turn_began_at + pause - time.time()))
            return seat, action
    return None


def _by_bot(seat: int, attempt: Attempt) -> Decision:
    return lambda table: referee.act(table, seat, attempt)
