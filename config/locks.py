"""Locks between the processes that share a database. One ends with its holder, however that dies."""

import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol
from zlib import crc32

from django.db import connection


class Lock(Protocol):
    def try_alone(self) -> bool:
        """Takes it, if nobody else holds it in any way."""

    def share(self) -> None:
        """Holds it beside others. Calling this again mends a hold that was lost."""

    def release(self) -> None: ...


def named(name: str) -> Lock:
    if connection.vendor == "postgresql":
        return AdvisoryLock(crc32(f"mesa {name}".encode()))
    return FileLock(Path(f"{connection.settings_dict['NAME']}-{name}.lock"))


class FileLock:
    """An empty SQLite file, because SQLite locks files on every system that Python runs on."""

    def __init__(self, path: Path) -> None:
        self.file = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)

    def try_alone(self) -> bool:
        try:
            self.file.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname == "SQLITE_BUSY":
                return False
            raise
        return True

    def share(self) -> None:
        if not self.file.in_transaction:
            self.file.execute("BEGIN")
            self.file.execute("SELECT * FROM sqlite_master").fetchall()

    def release(self) -> None:
        self.file.rollback()


class AdvisoryLock:
    """On a connection of its own, past the pool, which would hide why it cannot connect."""

    def __init__(self, key: int) -> None:
        self.key = key
        self.session: Any = None

    def try_alone(self) -> bool:
        return self._call("pg_try_advisory_lock")

    def share(self) -> None:
        self._call("pg_try_advisory_lock_shared")

    def release(self) -> None:
        if self.session:
            with suppress(connection.Database.Error):  # type: ignore[attr-defined]
                self.session.execute(
                    "SELECT pg_advisory_unlock_all()"
                )  # closing alone frees it a moment later
            self.session.close()

    def _call(self, function: str) -> bool:
        import psycopg

        with connection.wrap_database_errors:
            if self.session is None or self.session.closed:
                self.session = psycopg.connect(**connection.get_connection_params(), autocommit=True)
                # The lock of a machine that lost its power would otherwise last two hours.
                self.session.execute("SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 2")
            return self.session.execute(f"SELECT {function}(%s)", [self.key]).fetchone()[0]
