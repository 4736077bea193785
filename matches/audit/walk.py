"""Goes through a table of any size a chunk at a time, each chunk as it stood at one instant."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from django.db import connection, transaction
from django.db.models import QuerySet

CHUNK = 100


class Fault(NamedTuple):
    subject: str
    problem: str
    """Never an action or a view: a running match's cards are secret from its operator's logs too."""

    def __str__(self) -> str:
        return f"{self.subject}: {self.problem}"


def walk(
    rows: QuerySet[Any], check: Callable[[list[Any]], Iterable[Fault]]
) -> Iterator[tuple[int, list[Fault]]]:
    """For each chunk of primary keys, its size and what `check` finds in it."""
    keys = remaining = rows.order_by("pk").values_list("pk", flat=True)
    while True:
        with one_instant():
            chunk = list(remaining[:CHUNK])
            faults = list(check(chunk))
        if not chunk:
            return
        yield len(chunk), faults
        remaining = keys.filter(pk__gt=chunk[-1])


@contextmanager
def one_instant() -> Iterator[None]:
    """Every query inside sees the same commits, and no writer waits for it."""
    if connection.in_atomic_block:
        yield
    elif connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield
    else:
        with connection.cursor() as cursor:
            cursor.execute("BEGIN DEFERRED")  # `atomic` would take the write lock
            try:
                yield
            finally:
                cursor.execute("ROLLBACK")
