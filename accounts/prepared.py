"""Queries whose SQL is written once. Django takes far longer to write a small one than to get its answer.

    @prepared
    def _unread(user_id: int) -> QuerySet[Notice]:
        return Notice.objects.filter(user=user_id, read=False)

    notices = _unread(7)

It is for what every page or every tick of a chore asks. It gives a list of one model's instances, with none
related, or of tuples for a `values_list`. The function is run with a blank in place of each argument. So it
may pass an argument to a filter and ask whether it is empty, and nothing else: whatever varies, the time
included, must be an argument.
"""

from collections.abc import Callable
from datetime import datetime
from functools import cache, wraps
from typing import Any

from django.db import connection
from django.db.models import Expression, Field, QuerySet

Argument = str | float | datetime | None


class _Blank(Expression):
    """Stands for an argument, and leaves itself among the query's parameters."""

    def __init__(self, place: int) -> None:
        super().__init__(output_field=Field())
        self.place = place

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", [self]


def prepared(build: Callable[..., QuerySet[Any]]) -> Callable[..., list[Any]]:
    """Turns a function that builds a query into one that returns its rows."""

    @cache
    def written(empty: tuple[tuple[Argument, ...], ...]) -> tuple[Any, str, Any]:
        blanks = (value[0] if value else _Blank(place) for place, value in enumerate(empty))
        compiler = build(*blanks).query.get_compiler(connection.alias)
        return compiler, *compiler.as_sql()

    @wraps(build)
    def rows(*arguments: Argument) -> list[Any]:
        compiler, sql, parameters = written(tuple(() if each else (each,) for each in arguments))
        filled = [_adapted(arguments[p.place]) if isinstance(p, _Blank) else p for p in parameters]
        with connection.cursor() as cursor:
            cursor.execute(sql, filled)
            found = cursor.fetchall()
        return _read(compiler, found) if found else []

    return rows


def _read(compiler: Any, found: list[Any]) -> list[Any]:
    rows = compiler.results_iter([found], tuple_expected=True)
    if not compiler.query.default_cols:
        return list(rows)
    names = [column.target.attname for column, _sql, _alias in compiler.select]
    return [compiler.query.model.from_db(connection.alias, names, row) for row in rows]


def _adapted(value: Argument) -> Any:
    return connection.ops.adapt_datetimefield_value(value) if isinstance(value, datetime) else value
