"""Carries news to this process's sockets. It may lose a message: snapshots are whole, and `resync` mends."""

import asyncio
import json
from collections.abc import Callable, Coroutine, Iterable, Sequence
from typing import Any, Protocol

from matches import store
from matches.core.table import Table
from matches.snapshots import Json, seat_snapshot
from matches.store import Change

from . import database
from .tasks import spawn

LOBBY = "lobby"

encode = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False, check_circular=False).encode


def match_topic(match_id: str) -> str:
    return f"match:{match_id}"


def inbox_topic(user_id: int) -> str:
    return f"inbox:{user_id}"


def credentials_topic(user_id: int) -> str:
    return f"credentials:{user_id}"


class Frames(dict[int | None, str]):
    """A table's snapshot for each seat, built and encoded once however many sockets ask."""

    def __init__(self, table: Table) -> None:
        self.table = table

    def __missing__(self, seat: int | None) -> str:
        frame = self[seat] = encode({"type": "snapshot", **seat_snapshot(self.table, seat)})
        return frame


class Listener(Protocol):
    async def hear(self, message: Json, encoded: str) -> None: ...

    async def show(self, frames: Frames) -> None: ...


_listeners: dict[str, set[Listener]] = {}
_loop: asyncio.AbstractEventLoop | None = None


def subscribe(topic: str, listener: Listener) -> None:
    global _loop
    _loop = asyncio.get_running_loop()
    _listeners.setdefault(topic, set()).add(listener)


def unsubscribe(topic: str, listener: Listener) -> None:
    _listeners.get(topic, set()).discard(listener)
    if not _listeners.get(topic):
        _listeners.pop(topic, None)


def listeners(topic: str) -> list[Listener]:
    return list(_listeners.get(topic, ()))


def publish(topic: str, message: Json) -> None:
    """From any thread, and only after the commit."""
    _soon(lambda: _tell(topic, message))


def announce(changes: Sequence[Change]) -> None:
    _soon(lambda: _announce(changes))


async def resync() -> None:
    """Shows watchers what another process has committed without their hearing of it."""
    prefix = match_topic("")
    watched = [topic.removeprefix(prefix) for topic in _listeners if topic.startswith(prefix)]
    if watched:
        await show(await database.run(store.load_many, watched))


async def show(tables: Iterable[Table]) -> None:
    for table in tables:
        frames = Frames(table)
        for listener in listeners(match_topic(table.id)):
            await listener.show(frames)


def _soon(work: Callable[[], Coroutine[Any, Any, None]]) -> None:
    if _listeners and _loop and not _loop.is_closed():
        _loop.call_soon_threadsafe(lambda: spawn(work()))


async def _tell(topic: str, message: Json) -> None:
    if audience := listeners(topic):
        encoded = encode(message)
        for listener in audience:
            await listener.hear(message, encoded)


async def _announce(changes: Sequence[Change]) -> None:
    await show(change.after for change in changes)
    if any(change.before.listed or change.after.listed for change in changes):
        await _tell(LOBBY, {"type": "lobby"})
    for user_id in {p.user_id for change in changes for p in change.before.players + change.after.players}:
        if user_id is not None:
            await _tell(inbox_topic(user_id), {"type": "matches"})
