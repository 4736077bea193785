"""Django's SQLite backend, whose writers in one process queue for each other.

A writer that finds SQLite busy sleeps and looks again, for longer each time, so a move could keep missing its
chance while pages take theirs. The queue only orders them: SQLite's own lock still decides.
"""

import threading
from typing import Any

from django.db.backends.sqlite3 import base

WRITES = ("BEGIN", "INSERT", "UPDATE", "DELETE")
LONGEST_WAIT_SECONDS = 1

_queues: dict[str, threading.Lock] = {}


class Cursor(base.SQLiteCursorWrapper):
    owner: "DatabaseWrapper"

    def convert_query(self, query: str, *, param_names: Any = None) -> str:
        """Django uses a regular expression, which only a literal per cent sign needs."""
        if param_names is None and "%%" not in query:
            return query.replace("%s", "?")
        return super().convert_query(query, param_names=param_names)

    def execute(self, query: str, params: Any = None) -> Any:
        if query.startswith(WRITES) and not self.connection.in_transaction:
            self.owner.wait_to_write()
        try:
            return super().execute(query, params)
        finally:
            if not self.connection.in_transaction:
                self.owner.let_others_write()


class DatabaseWrapper(base.DatabaseWrapper):
    held: "threading.Lock | None" = None

    def create_cursor(self, name: str | None = None) -> Cursor:
        cursor = self.connection.cursor(factory=Cursor)
        cursor.owner = self
        return cursor

    def wait_to_write(self) -> None:
        queue = _queues.setdefault(str(self.settings_dict["NAME"]), threading.Lock())
        if self.held is None and queue.acquire(timeout=LONGEST_WAIT_SECONDS):
            self.held = queue

    def let_others_write(self) -> None:
        if held := self.held:
            self.held = None
            held.release()

    def _commit(self) -> None:
        super()._commit()  # type: ignore[misc]  # if this fails, a rollback follows
        self.let_others_write()

    def _rollback(self) -> None:
        try:
            super()._rollback()  # type: ignore[misc]
        finally:
            self.let_others_write()

    def _close(self) -> None:
        try:
            super()._close()  # type: ignore[misc]
        finally:
            self.let_others_write()
