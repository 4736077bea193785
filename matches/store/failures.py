"""Tells the database's troubles apart, on SQLite and PostgreSQL alike."""

from django.db import InterfaceError, OperationalError

_LOST_A_RACE = ("40001", "40P01")  # PostgreSQL's serialization failure and deadlock


def storage_is_down(error: BaseException | None) -> bool:
    """Whether any other write would fail as this one did."""
    return isinstance(error, OperationalError | InterfaceError) and _code(error) not in _LOST_A_RACE


def disk_is_full(error: BaseException) -> bool:
    return _code(error) in ("53100", "SQLITE_FULL")


def _code(error: BaseException) -> str | None:
    return getattr(error.__cause__, "sqlstate", None) or getattr(error.__cause__, "sqlite_errorname", None)
