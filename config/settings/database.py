import os
from typing import Any

import dj_database_url

from .base import DATA_DIR

__all__ = ["DATABASES", "DEFAULT_AUTO_FIELD", "REDIS_URL"]

REDIS_URL = os.environ.get("REDIS_URL", "")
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


def _postgresql(url: str) -> dict[str, Any]:
    database: dict[str, Any] = dict(dj_database_url.parse(url, conn_health_checks=True))
    database.setdefault("OPTIONS", {})["pool"] = {"min_size": 2, "max_size": 24, "timeout": 5}
    return database


_url = os.environ.get("DATABASE_URL", "")
DATABASES = {"default": _postgresql(_url) if _url else _sqlite()}
