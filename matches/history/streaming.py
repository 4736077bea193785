"""A download that is made while it is sent."""

from collections.abc import AsyncIterator, Iterator

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIRequest
from django.db import connection
from django.http import HttpRequest, StreamingHttpResponse
from django.utils.http import content_disposition_header


def stream(
    request: HttpRequest, chunks: Iterator[bytes], name: str, media_type: str
) -> StreamingHttpResponse:
    # Under ASGI, Django reads a plain iterator into a list before it sends a byte.
    content = _one_at_a_time(chunks) if isinstance(request, ASGIRequest) else chunks
    # Keeps GZipMiddleware off: it packs each async chunk on its own, and browsers save only the first.
    headers = download_headers(name, media_type) | {"Content-Encoding": "identity"}
    return StreamingHttpResponse(content, headers=headers)


async def _one_at_a_time(chunks: Iterator[bytes]) -> AsyncIterator[bytes]:
    while (chunk := await sync_to_async(_next)(chunks)) is not None:
        yield chunk


def _next(chunks: Iterator[bytes]) -> bytes | None:
    chunk = next(chunks, None)
    if connection.vendor != "sqlite" and not connection.in_atomic_block:
        connection.close()  # back to the pool, which a few slow readers would otherwise empty
    return chunk


def download_headers(name: str, media_type: str) -> dict[str, str]:
    charset = "" if media_type == "application/zip" else "; charset=utf-8"
    return {
        "Content-Type": media_type + charset,
        "Content-Disposition": content_disposition_header(True, name) or "attachment",
        "Cache-Control": "private, no-store",
    }
