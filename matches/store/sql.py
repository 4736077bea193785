"""The statements that every move and every reading of a table need, each written once for a whole batch.

They are plain SQL because the ORM has no conditional update of many rows that says which ones it changed,
and takes longer over each of the others than the database does. They run unchanged on SQLite (3.35 or
later) and PostgreSQL.
"""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from django.db import connection

Row = tuple[str | int | float | None, ...]


def advance_matches(rows: Sequence[Row]) -> set[str]:
    """Rows of (id, version read, seq, to_act, timing, due_at). Returns the ids still at that version."""
    values = ", ".join(["(%s, %s, %s, %s, %s, CAST(%s AS DOUBLE PRECISION))"] * len(rows))
    with connection.cursor() as cursor:
        cursor.execute(
            "UPDATE matches_match SET version = new.column2 + 1, seq = new.column3, to_act = new.column4,"
            f" timing = new.column5, due_at = new.column6 FROM (VALUES {values}) AS new"
            " WHERE id = new.column1 AND version = new.column2 RETURNING id",
            list(chain.from_iterable(rows)),
        )
        return {match_id for (match_id,) in cursor.fetchall()}


def append_entries(rows: Sequence[Row]) -> None:
    """Rows of (match_id, seq, seat, action, seen, source, at)."""
    values = ", ".join(["(%s, %s, %s, %s, %s, %s, %s)"] * len(rows))
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO matches_entry (match_id, seq, seat, action, seen, source, at) VALUES {values}",
            list(chain.from_iterable(rows)),
        )


def versions(match_ids: Sequence[str]) -> dict[str, int]:
    """Of those that exist."""
    with connection.cursor() as cursor:
        blanks = ", ".join(["%s"] * len(match_ids))
        cursor.execute(f"SELECT id, version FROM matches_match WHERE id IN ({blanks})", list(match_ids))
        return dict(cursor.fetchall())


def entries(rows: Sequence[Row]) -> list[tuple[Any, ...]]:
    """Rows of (id, first seq, seq to stop at). Returns (id, *entry), each match's in order."""
    values = ", ".join(["(%s, %s, %s)"] * len(rows))
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT e.match_id, e.seq, e.seat, e.action, e.seen, e.source, e.at"
            f" FROM (VALUES {values}) AS span"
            " JOIN matches_entry e ON e.match_id = span.column1"
            " AND e.seq >= span.column2 AND e.seq < span.column3 ORDER BY e.seq",
            list(chain.from_iterable(rows)),
        )
        return cursor.fetchall()


def next_entries(rows: Sequence[Row]) -> list[tuple[Any, ...]]:
    """Rows of (id, version, seq). Returns (id, timing, *entry) for running matches one version on."""
    values = ", ".join(["(%s, %s, %s)"] * len(rows))
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT m.id, m.timing, e.seq, e.seat, e.action, e.seen, e.source, e.at"
            f" FROM (VALUES {values}) AS known"
            " JOIN matches_match m ON m.id = known.column1 AND m.version = known.column2 + 1"
            " JOIN matches_entry e ON e.match_id = m.id AND e.seq >= known.column3"
            " WHERE m.status = 'playing' ORDER BY e.seq",
            list(chain.from_iterable(rows)),
        )
        return cursor.fetchall()
