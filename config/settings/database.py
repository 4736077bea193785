import os
from typing import Any

import dj_database_url

from .environment import DATA_DIR, url

__all__ = ["DATABASES", "DEFAULT_AUTO_FIELD", "REDIS_URL"]

_redis = url("REDIS_URL", "redis://localhost:6379/0", ["redis", "rediss", "unix"], needs_host=False)
REDIS_URL = os.environ["REDIS_URL"].strip() if _redis else ""
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"


def _sqlite() -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "mesa.sqlite3",
        "OPTIONS": {
            # A deferred transaction fails at once when it meets another writer; an immediate one waits.
            "transaction_mode": "IMMEDIATE",
            "timeout": 10,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }


def _postgresql(address: str) -> dict[str, Any]:
    database: dict[str, Any] = {**dj_database_url.parse(address), "ENGINE": "config.postgresql"}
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
DATABASES = {"default": _postgresql(os.environ["DATABASE_URL"].strip()) if _url else _sqlite()}
