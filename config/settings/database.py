import sqlite3
from typing import Any

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

from .environment import DATA_DIR, text, url

__all__ = ["DATABASES", "DEFAULT_AUTO_FIELD", "REDIS_URL"]

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"


def _redis(address: str) -> str:
    from redis import ConnectionPool, RedisError

    try:
        ConnectionPool.from_url(address).make_connection()  # reads the options, and does not connect
    except (TypeError, ValueError, RedisError):
        raise ImproperlyConfigured("REDIS_URL has an option that Redis's client does not take.") from None
    return address


def _sqlite() -> dict[str, Any]:
    if sqlite3.sqlite_version_info < (3, 35):  # which brought RETURNING
        raise ImproperlyConfigured(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Mesa Aberta needs 3.35 or later: "
            "install a newer Python or SQLite, or set DATABASE_URL to use PostgreSQL."
        )
    return {
        "ENGINE": "config.sqlite",
        "NAME": DATA_DIR / "mesa.sqlite3",
        "CONN_MAX_AGE": None,  # each thread keeps its own: opening one costs more than most requests
        "OPTIONS": {
            # A deferred transaction fails at once when it meets another writer; an immediate one waits.
            "transaction_mode": "IMMEDIATE",
            "timeout": 10,
            # Without `fullfsync` a Mac leaves a commit in the disk's cache. Other systems ignore it.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
        },
    }


def _postgresql(address: str) -> dict[str, Any]:
    database: dict[str, Any] = {**dj_database_url.parse(address), "ENGINE": "config.postgresql"}
    if not (database["NAME"] or "service" in database.get("OPTIONS", {})):
        raise ImproperlyConfigured("DATABASE_URL must end in the database's name, like postgres://host/mesa.")
    database["OPTIONS"] = {
        # A server that goes silent is given up on in seconds, where TCP would take many minutes.
        "connect_timeout": 3,
        "tcp_user_timeout": 5000,
        "keepalives_idle": 2,
        "keepalives_interval": 1,
        **database.get("OPTIONS", {}),
        # With a longer `reconnect_timeout`, the pool's back-off would outlast the outage.
        "pool": {"min_size": 2, "max_size": 24, "timeout": 3, "reconnect_timeout": 1},
    }
    return database


_url = url("DATABASE_URL", "postgres://user:password@host/mesa", ["postgres", "postgresql"], needs_host=False)
DATABASES = {"default": _postgresql(text("DATABASE_URL")) if _url else _sqlite()}

_url = url("REDIS_URL", "redis://localhost:6379/0", ["redis", "rediss", "unix"], needs_host=False)
REDIS_URL = _redis(text("REDIS_URL")) if _url else ""
