"""A replay as JSON. Everyone at a table asks for it at the moment that the match ends."""

from collections.abc import Iterator

import orjson
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse

from accounts.shared import Shared
from matches.core.table import Table
from matches.play import snapshots

PAGE = 250
JSON = "application/json"

_pages = Shared[bytes](size=48)


def page(table: Table, start: int, following: str | None) -> HttpResponse:
    body = b'{"frames":[%s],"next":%s}' % (_frames(table, start), orjson.dumps(following))
    return HttpResponse(body, content_type=JSON)


def whole(table: Table) -> HttpResponseBase:
    """A long one is streamed, which makes it heavy work, and never holds all of it in memory."""
    if len(table.play.moves) < PAGE:
        return HttpResponse(b"".join(_pieces(table)), content_type=JSON)
    return StreamingHttpResponse(_pieces(table), content_type=JSON)


def _pieces(table: Table) -> Iterator[bytes]:
    for start in range(0, len(table.play.moves) + 1, PAGE):
        yield (b"," if start else b'{"frames":[') + _frames(table, start)
    yield b"]}"


def _frames(table: Table, start: int) -> bytes:
    """A page of frames with commas between. They are the same for every viewer."""
    return _pages.get(
        (table.id, table.version, start),
        lambda: b",".join(map(orjson.dumps, snapshots.frames(table, start, start + PAGE))),
    )
