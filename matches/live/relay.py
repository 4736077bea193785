"""Carries the hub's news between processes, through Redis. What is lost on the way, `hub.resync` mends.

Each topic has a channel, and a process listens only to those that its sockets watch.
"""

import asyncio
import logging
import secrets
from collections import Counter
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from typing import Any

import orjson
from django.conf import settings

from matches.play.snapshots import Json

logger = logging.getLogger(__name__)

CHANNEL = "mesa:news"
BACKLOG = 10_000
PING_SECONDS = 5
SETTLE_SECONDS = 1

# One command for a whole batch. It leaves out what only the sender listens to, which would just come back.
PUBLISH = """
for _, item in ipairs(cjson.decode(ARGV[1])) do
    if redis.call('PUBSUB', 'NUMSUB', item[1])[2] > item[2] then redis.call('PUBLISH', item[1], item[3]) end
end
"""

_origin = secrets.token_hex(8)
_link: "Link | None" = None


def connected() -> bool:
    return _link is not None


def send(news: Json) -> None:
    """From the loop, to the processes that watch `news["topic"]`. It never carries a view."""
    if _link and len(_link.outbox) < BACKLOG:
        _link.outbox.append(news)
        _link.busy.set()


def review(topic: str) -> None:
    """The topic has gained its first listener in this process, or lost its last."""
    if _link:
        _link.to_review.add(topic)
        _link.busy.set()


async def settled(topic: str) -> None:
    """Waits until other processes' news of a watched topic will be heard, unless Redis is away or slow."""
    if _link and topic in _link.watched and topic not in _link.heard:
        with suppress(TimeoutError):
            arrival = _link.awaited.setdefault(topic, asyncio.Event())
            await asyncio.wait_for(arrival.wait(), SETTLE_SECONDS)


class Link:
    """The work of one connection to Redis."""

    def __init__(self, client: Any, channels: Any, watched: Collection[str]) -> None:
        self.client, self.channels, self.watched = client, channels, watched
        self.outbox: list[Json] = []
        self.to_review = set(watched)
        self.asked: set[str] = set()
        self.unconfirmed: Counter[str] = Counter()
        self.heard: set[str] = set()
        """The topics for which Redis is known to count this process as a listener."""
        self.awaited: dict[str, asyncio.Event] = {}
        self.busy = asyncio.Event()
        self.busy.set()

    async def speak(self) -> None:
        while True:
            await self.busy.wait()
            self.busy.clear()
            await self._subscribe_as_needed()
            batch, self.outbox = self.outbox, []
            items = [
                (
                    _channel(news["topic"]),
                    int(news["topic"] in self.heard),
                    orjson.dumps([_origin, news]).decode(),
                )
                for news in batch
            ]
            if items:
                await self.client.eval(PUBLISH, 0, orjson.dumps(items))

    async def listen(self, receive: Callable[[list[Json]], Awaitable[None]]) -> None:
        while True:
            batch: list[Json] = []
            wait: float = PING_SECONDS
            while len(batch) < BACKLOG and (heard := await self.channels.get_message(timeout=wait)):
                wait = 0
                if heard["type"] == "subscribe":
                    self._confirm(heard["channel"].decode().removeprefix(_channel("")))
                elif heard["type"] == "message":
                    origin, news = orjson.loads(heard["data"])
                    batch += [news] if origin != _origin else []
            if batch:
                await receive(batch)

    async def _subscribe_as_needed(self) -> None:
        topics, self.to_review = self.to_review, set()
        wanted = {topic for topic in topics if topic in self.watched}
        gained, lost = wanted - self.asked, (topics - wanted) & self.asked
        self.asked -= lost
        self.heard -= lost
        self.asked |= gained
        self.unconfirmed.update(gained)
        for topic in topics - wanted:
            self.awaited.pop(topic, None)
        if gained:
            await self.channels.subscribe(*map(_channel, gained))
        if lost:
            await self.channels.unsubscribe(*map(_channel, lost))

    def _confirm(self, topic: str) -> None:
        self.unconfirmed[topic] -= 1
        if self.unconfirmed[topic] > 0:  # it has been left and asked for again since
            return
        del self.unconfirmed[topic]
        if topic in self.asked:
            self.heard.add(topic)
            if arrival := self.awaited.pop(topic, None):
                arrival.set()


def _channel(topic: str) -> str:
    return f"{CHANNEL}:{topic}"


async def run(receive: Callable[[list[Json]], Awaitable[None]], watched: Collection[str] = ()) -> None:
    """Until Redis goes away. `watched` is the hub's own collection of topics, as it changes."""
    global _link
    from redis import RedisError  # a site with one process never pays for loading it
    from redis.asyncio import Redis

    client = Redis.from_url(settings.REDIS_URL, socket_connect_timeout=2, health_check_interval=PING_SECONDS)
    try:
        async with client, client.pubsub() as channels, asyncio.TaskGroup() as group:
            await channels.subscribe(
                _channel("")
            )  # which carries nothing, and keeps the connection listening
            _link = Link(client, channels, watched)
            group.create_task(_link.speak())
            group.create_task(_link.listen(receive))
    except* (RedisError, OSError):
        logger.warning("Redis is away: news from other processes comes late until it is back")
    finally:
        _link = None
