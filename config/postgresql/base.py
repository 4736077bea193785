"""Django's PostgreSQL backend, made to fail at once while the server is away and to notice its return.

Left alone, the pool makes each caller wait out its timeout, and sleeps longer after each dead connection.
"""

import atexit
import threading
import time
from typing import Any

import psycopg
from django.db.backends.postgresql import base
from psycopg_pool import ConnectionPool

RETRY_SECONDS = 0.5

_in_doubt = threading.Event()
_asking = threading.Lock()
_next_try = 0.0


class DatabaseWrapper(base.DatabaseWrapper):
    pool: Any

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if not self.pool:
            return super().get_new_connection(conn_params)
        if not _in_doubt.is_set():
            try:
                return self._working_connection(conn_params)
            except psycopg.OperationalError:
                _in_doubt.set()
        self._await_answer(conn_params)
        return self._working_connection(conn_params)

    def _working_connection(self, conn_params: dict[str, Any]) -> Any:
        connection = super().get_new_connection(conn_params)
        try:
            ConnectionPool.check_connection(connection)
        except psycopg.Error:
            self.pool.putconn(connection)
            raise
        return connection

    def _await_answer(self, conn_params: dict[str, Any]) -> None:
        """One caller tries the server itself, and those that come meanwhile share what it finds."""
        global _next_try
        with _asking:
            if not _in_doubt.is_set():
                return
            if time.monotonic() < _next_try:
                raise psycopg.OperationalError("PostgreSQL is away")
            try:
                psycopg.connect(**conn_params).close()
            except psycopg.OperationalError:
                _next_try = time.monotonic() + RETRY_SECONDS
                raise
            self.pool.check()  # drops the connections from before
            _in_doubt.clear()


@atexit.register
def _close_pools() -> None:
    """Left to the garbage collector, a pool ends every command with a traceback on Python 3.14."""
    for pool in DatabaseWrapper._connection_pools.values():  # type: ignore[attr-defined]
        pool.close(timeout=1)
