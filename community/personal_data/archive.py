"""Everything of a player's, as a ZIP that is written while it is sent."""

import json
import zipfile
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from django.apps import apps
from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import Field, Model, Q, QuerySet
from django.utils import timezone

from accounts.models import User
from accounts.personal import NOBODYS, Personal

from .declarations import declared

BATCH = 500

Member = tuple[str, Iterable[bytes]]
"""A file in the archive: its name and its content."""

attachments: list[Callable[[User], Iterable[Member]]] = []
"""Each gives more files for a player's archive. `config/listeners.py` fills this list."""


def archive(user: User) -> Iterator[bytes]:
    pipe = _Pipe()
    with zipfile.ZipFile(pipe, "w") as file:  # type: ignore[call-overload]
        for name, chunks in _members(user):
            entry = zipfile.ZipInfo(name, timezone.localtime().timetuple()[:6])
            entry.compress_type = zipfile.ZIP_DEFLATED
            with file.open(entry, "w") as member:
                for chunk in chunks:
                    member.write(chunk)
                    yield pipe.drain()
    yield pipe.drain()


def _members(user: User) -> Iterator[Member]:
    yield "account.json", _lines(_rows_of(User, user))
    for attach in attachments:
        yield from attach(user)
    for model in apps.get_models():
        if model is not User and not model._meta.proxy and (rows := _rows_of(model, user)).exists():
            yield f"records/{model._meta.label_lower}.jsonl", _lines(rows)


def _rows_of(model: type[Model], user: User) -> QuerySet[Any]:
    """The rows that the model says are this user's."""
    owned = [Q(**{owner: user.pk}) for owner in _declaration(model).owners.split()]
    return model._base_manager.filter(Q(*owned, _connector=Q.OR)) if owned else model._base_manager.none()


def _declaration(model: type[Model]) -> Personal:
    return declared(model) or NOBODYS


def _lines(owned: QuerySet[Any]) -> Iterator[bytes]:
    exported = _declaration(owned.model).exported.split()
    columns = [_column(field) for field in owned.model._meta.concrete_fields if field.name in exported]
    rows = owned.order_by("pk").values_list("pk", *columns).distinct()
    batch = list(rows[:BATCH])
    while batch:
        records = (dict(zip(columns, row[1:], strict=True)) for row in batch)
        yield "".join(json.dumps(each, cls=_Encoder, ensure_ascii=False) + "\n" for each in records).encode()
        batch = list(rows.filter(pk__gt=batch[-1][0])[:BATCH])


def _column(field: Field) -> str:
    return f"{field.name}__username" if field.related_model is User else field.attname


class _Encoder(DjangoJSONEncoder):
    def default(self, o: Any) -> Any:
        return bytes(o).hex() if isinstance(o, bytes | memoryview) else super().default(o)


class _Pipe:
    """A file that cannot seek, so zipfile never goes back over what has been sent."""

    def __init__(self) -> None:
        self._written = bytearray()

    def write(self, data: bytes) -> int:
        self._written += data
        return len(data)

    def flush(self) -> None:
        pass

    def drain(self) -> bytes:
        data, self._written = bytes(self._written), bytearray()
        return data
