"""Redis as Django's cache, with this process's memory standing in while Redis is away."""

import logging
import time
from collections.abc import Callable
from typing import Any

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

logger = logging.getLogger(__name__)

RETRY_SECONDS = 2

_stand_in = LocMemCache("redis-is-away", {"OPTIONS": {"MAX_ENTRIES": 100_000}})
_away_until = 0.0
_clients: dict[str, Any] = {}


def _forgiving(name: str) -> Callable[..., Any]:
    def method(self: RedisCache, *arguments: Any, **options: Any) -> Any:
        global _away_until
        if time.monotonic() >= _away_until:
            try:
                return getattr(RedisCache, name)(self, *arguments, **options)
            except RedisError as error:
                logger.warning("Redis is away: %s", type(error).__name__)
                _away_until = time.monotonic() + RETRY_SECONDS
        return getattr(_stand_in, name)(*arguments, **options)

    return method


class ForgivingRedisCache(RedisCache):
    def __init__(self, server: str, params: dict[str, Any]) -> None:
        super().__init__(server, params)
        # Django makes a backend for each request, and each would open connections of its own.
        self._cache = _clients.setdefault(server, self._cache)

    add = _forgiving("add")
    get = _forgiving("get")
    set = _forgiving("set")
    touch = _forgiving("touch")
    delete = _forgiving("delete")
    has_key = _forgiving("has_key")
    incr = _forgiving("incr")
    get_many = _forgiving("get_many")
    set_many = _forgiving("set_many")
    delete_many = _forgiving("delete_many")
