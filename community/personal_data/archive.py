"""Everything of a player's, as a ZIP that is written while it is sent."""

import json
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from django.apps import apps
from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import Field, Model
from django.utils import timezone

from accounts.models import User

BATCH = 500

Member = tuple[str, Iterable[bytes]]
"""A file in the archive: its name and its content."""

attachments: list[Callable[[User], Iterable[Member]]] = []
"""Each gives more files for a player's archive. `config/listeners.py` fills this list."""

# A field whose name has one of these words is left out. `data` is where allauth keeps two-step secrets.
_SECRET = re.compile(r"(^|_)(password|secret|token|key|keys|digest|seed|auth|p256dh|endpoint|data)(_|$)")
# A report copies both sides of a chat, which a block may have hidden from its author.
_OTHERS_WORDS = {"reports.Report.chat"}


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
    yield "account.json", _rows(User, "pk", user)
    for attach in attachments:
        yield from attach(user)
    for model in apps.get_models():
        owner = _owner_field(model)
        if owner and model._base_manager.filter(**{owner: user}).exists():
            yield f"records/{model._meta.label_lower}.jsonl", _rows(model, owner, user)


def _owner_field(model: type[Model]) -> str | None:
    """A row belongs to the first user that it names. To be blocked or reported is someone else's secret."""
    return next((field.name for field in model._meta.concrete_fields if field.related_model is User), None)


def _rows(model: type[Model], owner: str, user: User) -> Iterator[bytes]:
    fields = (field for field in model._meta.concrete_fields if str(field) not in _OTHERS_WORDS)
    columns = [_column(field) for field in fields if not _SECRET.search(field.name)]
    rows = model._base_manager.filter(**{owner: user.pk}).order_by("pk").values_list("pk", *columns)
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
