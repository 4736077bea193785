"""Tells the database's troubles apart, on SQLite and PostgreSQL alike."""

from django.db import OperationalError


def out_of_reach(error: BaseException) -> bool:
    """Whether it is away or locked, so that the next try would only wait as long and fail alike."""
    if not isinstance(error, OperationalError) or error.__cause__ is None:
        return False
    return _code(error) in (None, "SQLITE_BUSY")  # with no code, no server answered


def disk_is_full(error: BaseException) -> bool:
    return _code(error) in ("53100", "SQLITE_FULL")


def _code(error: BaseException) -> str | None:
    return getattr(error.__cause__, "sqlstate", None) or getattr(error.__cause__, "sqlite_errorname", None)
