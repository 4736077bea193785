"""A download that is made while it is sent."""

from collections.abc import Iterator

from django.http import HttpRequest, StreamingHttpResponse
from django.utils.http import content_disposition_header


def stream(
    request: HttpRequest, chunks: Iterator[bytes], name: str, media_type: str
) -> StreamingHttpResponse:
    """The server makes each chunk as heavy work, on any of its threads, so no cursor may outlast a chunk."""
    # "identity" keeps GZipMiddleware off, which would hold the chunks back until it had enough of them.
    headers = download_headers(name, media_type) | {"Content-Encoding": "identity"}
    return StreamingHttpResponse(chunks, headers=headers)


def download_headers(name: str, media_type: str) -> dict[str, str]:
    charset = "" if media_type == "application/zip" else "; charset=utf-8"
    return {
        "Content-Type": media_type + charset,
        "Content-Disposition": content_disposition_header(True, name) or "attachment",
        "Cache-Control": "private, no-store",
    }
