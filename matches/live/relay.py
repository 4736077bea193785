"""Carries the hub's news between processes, through Redis. What is lost on the way, `hub.resync` mends."""

import asyncio
import json
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress

from django.conf import settings

from matches.play.snapshots import Json

logger = logging.getLogger(__name__)

CHANNEL = "mesa:news"
BACKLOG = 10_000
PING_SECONDS = 5

_origin = secrets.token_hex(8)
_outbox: asyncio.Queue[Json] | None = None


def connected() -> bool:
    return _outbox is not None


def send(news: Json) -> None:
    """From the loop. It names tables and versions, and never carries a view."""
    if _outbox is not None:
        with suppress(asyncio.QueueFull):
            _outbox.put_nowait(news)


async def run(receive: Callable[[list[Json]], Awaitable[None]]) -> None:
    """Until Redis goes away."""
    global _outbox
    from redis import RedisError  # a site with one process never pays for loading it
    from redis.asyncio import Redis

    async def speak(outbox: asyncio.Queue[Json]) -> None:
        while True:
            batch = [await outbox.get()]
            batch += [outbox.get_nowait() for _ in range(outbox.qsize())]
            await client.publish(CHANNEL, json.dumps([_origin, batch]))

    async def listen() -> None:
        while True:
            batch: list[Json] = []
            wait: float = PING_SECONDS
            while len(batch) < BACKLOG and (heard := await channel.get_message(timeout=wait)):
                wait = 0
                if heard["type"] == "message":
                    origin, news = json.loads(heard["data"])
                    batch += news if origin != _origin else []
            if batch:
                await receive(batch)

    client = Redis.from_url(settings.REDIS_URL, socket_connect_timeout=2, health_check_interval=PING_SECONDS)
    try:
        async with client, client.pubsub() as channel, asyncio.TaskGroup() as group:
            await channel.subscribe(CHANNEL)
            _outbox = asyncio.Queue(BACKLOG)
            group.create_task(speak(_outbox))
            group.create_task(listen())
    except* (RedisError, OSError):
        logger.warning("Redis is away: news from other processes comes late until it is back")
    finally:
        _outbox = None
