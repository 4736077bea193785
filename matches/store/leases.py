"""A lease gives due rows to one process for a time, and gives them back if that process dies."""

from datetime import datetime
from typing import Any, TypeVar

from django.db.models import QuerySet

Moment = TypeVar("Moment", float, datetime)


def take(rows: QuerySet[Any], due_field: str, now: Moment, until: Moment, **also: object) -> bool:
    """Puts off those of the rows that are due, and says whether there were any. One caller wins each."""
    return rows.filter(**{f"{due_field}__lte": now}).update(**{due_field: until}, **also) > 0
