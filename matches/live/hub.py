"""Carries news to the sockets. It may lose a message: snapshots are whole, and `resync` mends."""

import asyncio
from collections.abc import Callable, Collection, Coroutine, Iterable, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, Protocol

import orjson
from django.db import Error as DatabaseError

from matches import store
from matches.core.table import Table
from matches.play import database
from matches.play.snapshots import Json, public_part, seat_part
from matches.store import Change

from . import relay
from .identity import Identity
from .pacing import Pacer
from .tasks import spawn

LOBBY = "lobby"
AT_A_TIME = 100
"""Sockets that are sent a snapshot in one turn of the event loop."""
BREATH_SECONDS = 0.001


def encode(message: Json) -> str:
    return orjson.dumps(message).decode()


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
        self.public: Json | None = None

    def __missing__(self, seat: int | None) -> str:
        self.public = self.public or public_part(self.table)
        frame = self[seat] = encode({"type": "snapshot", **self.public, **seat_part(self.table, seat)})
        return frame


class Listener(Protocol):
    identity: Identity
    seated: bool

    async def hear(self, message: Json, encoded: str) -> None: ...

    async def show(self, frames: Frames) -> None: ...


_listeners: dict[str, set[Listener]] = {}
_crowds: dict[str, tuple[Frames, dict[Listener, None]]] = {}
"""By match, its newest snapshots and the spectators who have yet to get one."""
_loop: asyncio.AbstractEventLoop | None = None


def attach() -> None:
    """Names the running loop as the one that news is delivered on."""
    global _loop
    _loop = asyncio.get_running_loop()


def subscribe(topic: str, listener: Listener) -> None:
    attach()
    if topic not in _listeners:
        relay.review(topic)
    _listeners.setdefault(topic, set()).add(listener)


def unsubscribe(topic: str, listener: Listener) -> None:
    _listeners.get(topic, set()).discard(listener)
    if not _listeners.get(topic):
        _listeners.pop(topic, None)
        relay.review(topic)


def topics() -> Collection[str]:
    """Those that this process listens to, now and as they change."""
    return _listeners.keys()


def listeners(topic: str) -> list[Listener]:
    """Those in this process."""
    return list(_listeners.get(topic, ()))


def audience() -> int:
    """How many sockets this process holds."""
    return len(set().union(*_listeners.values()))


def publish(topic: str, message: Json) -> None:
    """To a topic's sockets in every process. From any thread, and only after the commit."""
    _soon(lambda: _publish(topic, message))


def nudge(topic: str, message: Json) -> None:
    """`publish` for a message that makes each page fetch something.

    The players at a table, and a small audience, hear at once. A large one hears a few at a time, and
    nobody is owed the same one twice.
    """
    _soon(lambda: _nudge(topic, message))


def announce(changes: Sequence[Change]) -> None:
    _soon(lambda: _announce(changes))


async def receive(batch: list[Json]) -> None:
    """News from the other processes."""
    for news in batch:
        if news.get("paced"):
            _pace(news["topic"], news["message"])
        elif "message" in news:
            await _tell(news["topic"], news["message"])
    with suppress(DatabaseError):
        await _refresh({news["changed"] for news in batch if "changed" in news}, store.catch_up)


async def resync() -> None:
    """Shows watchers what another process has committed without their hearing of it."""
    prefix = match_topic("")
    watched = [topic.removeprefix(prefix) for topic in _listeners if topic.startswith(prefix)]
    await _refresh(watched, store.load_many)


async def _refresh(match_ids: Iterable[str], read: Callable[[list[str]], list[Table]]) -> None:
    if watched := [match_id for match_id in match_ids if match_topic(match_id) in _listeners]:
        await _show(await database.run(read, watched))


async def _show(tables: Iterable[Table]) -> None:
    for table in tables:
        frames = Frames(table)
        audience = _most_urgent_first(table)
        for listener in audience[:AT_A_TIME]:
            await listener.show(frames)
        if len(audience) > AT_A_TIME:
            _show_crowd_soon(frames, audience[AT_A_TIME:])


def _show_crowd_soon(frames: Frames, crowd: list[Listener]) -> None:
    """A few at a time, so that other tables' moves get through. A newer move takes the place of this one."""
    table = frames.table
    earlier = _crowds.get(table.id)
    if earlier is None:
        _crowds[table.id] = frames, dict.fromkeys(crowd)
        spawn(_show_crowd(table.id))
    elif table.version >= earlier[0].table.version:
        _crowds[table.id] = (
            frames,
            earlier[1] | dict.fromkeys(crowd),
        )  # whoever has waited longest stays first


async def _show_crowd(match_id: str) -> None:
    try:
        while _crowds[match_id][1]:
            frames, waiting = _crowds[match_id]
            for listener in list(islice(waiting, AT_A_TIME)):
                del waiting[listener]
                await listener.show(frames)
            await asyncio.sleep(BREATH_SECONDS)
    finally:
        del _crowds[match_id]


def _most_urgent_first(table: Table) -> list[Listener]:
    """Whoever's clock is now running, then the other players, and only then the spectators."""
    places = {player.user_id: int(player.seat not in table.to_act) for player in table.players} | {None: 2}
    return sorted(listeners(match_topic(table.id)), key=lambda each: places.get(each.identity.user_id, 2))


def _soon(work: Callable[[], Coroutine[Any, Any, None]]) -> None:
    if _loop and _loop.is_running():
        _loop.call_soon_threadsafe(lambda: spawn(work()))


async def _publish(topic: str, message: Json) -> None:
    relay.send({"topic": topic, "message": message})
    await _tell(topic, message)


async def _nudge(topic: str, message: Json) -> None:
    relay.send({"topic": topic, "message": message, "paced": True})
    _pace(topic, message)


def _pace(topic: str, message: Json) -> None:
    encoded = encode(message)
    for listener in (audience := listeners(topic)):
        if listener.seated:
            spawn(listener.hear(message, encoded))
    _pacer.owe([(listener, topic, encoded) for listener in audience if not listener.seated])


async def _pay(owed: tuple[Listener, str, str]) -> None:
    listener, topic, encoded = owed
    if listener in _listeners.get(topic, ()):
        await listener.hear(orjson.loads(encoded), encoded)


_pacer = Pacer(_pay)


async def _tell(topic: str, message: Json) -> None:
    if audience := listeners(topic):
        encoded = encode(message)
        for listener in audience:
            await listener.hear(message, encoded)


async def _announce(changes: Sequence[Change]) -> None:
    shared = relay.connected()
    for change in changes if shared else ():
        relay.send({"topic": match_topic(change.after.id), "changed": change.after.id})
    await _show(change.after for change in changes)
    if any(change.before.listed or change.after.listed for change in changes):
        await _nudge(LOBBY, {"type": "lobby"})
    for change in changes:
        for user_id in {player.user_id for player in change.before.players + change.after.players}:
            if user_id is not None and (shared or inbox_topic(user_id) in _listeners):
                await _publish(inbox_topic(user_id), {"type": "matches", "id": change.after.id})
