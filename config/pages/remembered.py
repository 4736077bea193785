"""Static files from memory. A class that opens a table asks for the same sixty files, thirty times over."""

from collections.abc import Mapping
from typing import Any, NamedTuple

LARGEST_BYTES = 256 * 1024
CONDITIONS = (b"range", b"if-none-match", b"if-modified-since", b"upgrade")


class Answer(NamedTuple):
    headers: list[tuple[bytes, bytes]]
    body: bytes


_answers: dict[tuple[str, bool], Answer] = {}
"""By path, and whether gzip is taken."""


def recall(method: str, path: str, headers: Mapping[bytes, bytes]) -> Answer | None:
    """The answer, with status 200, that this request has had before."""
    return _answers.get((path, _takes_gzip(headers))) if _is_plain(method, headers) else None


class Remembered:
    """Wraps the application that serves the files, whose answers never change while the process runs."""

    def __init__(self, files: Any) -> None:
        self.files = files

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        headers = dict(scope["headers"])
        if answer := recall(scope["method"], scope["path"], headers):
            await send({"type": "http.response.start", "status": 200, "headers": answer.headers})
            await send({"type": "http.response.body", "body": answer.body})
        elif _is_plain(scope["method"], headers):
            await self._serve_and_keep(scope, receive, send, _takes_gzip(headers))
        else:
            await self.files(scope, receive, send)

    async def _serve_and_keep(self, scope: Any, receive: Any, send: Any, takes_gzip: bool) -> None:
        sent: list[dict[str, Any]] = []

        async def send_and_keep(message: dict[str, Any]) -> None:
            if not sent or _is_worth_keeping(sent[0], takes_gzip):
                sent.append(message)
            await send(message)

        await self.files(scope, receive, send_and_keep)
        body = b"".join(message.get("body", b"") for message in sent)
        if _is_worth_keeping(sent[0], takes_gzip) and len(body) == _length(sent[0]):
            _answers[scope["path"], takes_gzip] = Answer(list(sent[0]["headers"]), body)


def _is_plain(method: str, headers: Mapping[bytes, bytes]) -> bool:
    return method == "GET" and headers.keys().isdisjoint(CONDITIONS)


def _takes_gzip(headers: Mapping[bytes, bytes]) -> bool:
    return b"gzip" in headers.get(b"accept-encoding", b"")


def _is_worth_keeping(start: dict[str, Any], takes_gzip: bool) -> bool:
    """Not a plain answer to one who only mentioned gzip, which would then go to all who want it."""
    headers = dict(start["headers"])
    fits = b"vary" not in headers or (b"content-encoding" in headers) == takes_gzip
    return start["status"] == 200 and fits and _length(start) <= LARGEST_BYTES


def _length(start: dict[str, Any]) -> int:
    return int(dict(start["headers"]).get(b"content-length", LARGEST_BYTES + 1))
