"""Static files from memory. A class that opens a table asks for the same sixty files, thirty times over."""

from typing import Any

LARGEST_BYTES = 256 * 1024
CONDITIONS = (b"range", b"if-none-match", b"if-modified-since")


class Remembered:
    """Wraps the application that serves the files, whose answers never change while the process runs."""

    def __init__(self, files: Any) -> None:
        self.files = files
        self.answers: dict[tuple[str, bool], list[dict[str, Any]]] = {}

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        headers = dict(scope["headers"])
        if scope["method"] != "GET" or any(name in headers for name in CONDITIONS):
            await self.files(scope, receive, send)
            return
        key = (scope["path"], b"gzip" in headers.get(b"accept-encoding", b""))
        if key in self.answers:
            for message in self.answers[key]:
                await send(message)
            return
        sent: list[dict[str, Any]] = []

        async def send_and_keep(message: dict[str, Any]) -> None:
            if not sent or _is_worth_keeping(sent[0], key[1]):
                sent.append(message)
            await send(message)

        await self.files(scope, receive, send_and_keep)
        body = b"".join(message.get("body", b"") for message in sent)
        if _is_worth_keeping(sent[0], key[1]) and len(body) == _length(sent[0]):
            self.answers[key] = [sent[0], {"type": "http.response.body", "body": body}]


def _is_worth_keeping(start: dict[str, Any], takes_gzip: bool) -> bool:
    """Not a plain answer to one who only mentioned gzip, which would then go to all who want it."""
    headers = dict(start["headers"])
    fits = b"vary" not in headers or (b"content-encoding" in headers) == takes_gzip
    return start["status"] == 200 and fits and _length(start) <= LARGEST_BYTES


def _length(start: dict[str, Any]) -> int:
    return int(dict(start["headers"]).get(b"content-length", LARGEST_BYTES + 1))
