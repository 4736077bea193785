"""Rate limits and presence. Both may be lost at any moment, and the site plays on."""

from .database import REDIS_URL

__all__ = ["CACHES"]

_shared = {
    "BACKEND": "config.cache.ForgivingRedisCache",
    "LOCATION": REDIS_URL,
    "KEY_PREFIX": "mesa",
    "OPTIONS": {"socket_connect_timeout": 0.5, "socket_timeout": 0.5},
}
_local = {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 100_000}}

CACHES = {"default": _shared if REDIS_URL else _local}
