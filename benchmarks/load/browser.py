"""The least browser that will do: cookies, kept-alive connections, a cache of static files, and sockets."""

import asyncio
import gzip
import re
from collections import Counter
from typing import NamedTuple
from urllib.parse import urlencode

from .wire import HOST, Wire

STATIC = re.compile(rb'"(/static/[^"#]+)')
CONNECTIONS = 6


class Answer(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes
    """As it came, which may be compressed."""

    @property
    def content(self) -> bytes:
        return gzip.decompress(self.body) if self.headers.get("content-encoding") == "gzip" else self.body


class Browser:
    """Every answer of 400 or more is counted in `refusals`, which a crowd shares."""

    def __init__(self, port: int, refusals: Counter[str] | None = None, session: str = "") -> None:
        self.port = port
        self.refusals = Counter[str]() if refusals is None else refusals
        self.cookies = {"sessionid": session} if session else {}
        self.cached: set[bytes] = set()
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []
        self._places = asyncio.Semaphore(CONNECTIONS)

    async def get(self, path: str) -> Answer:
        return await self.ask("GET", path)

    async def submit(self, path: str, **fields: object) -> Answer:
        return await self.ask("POST", path, urlencode(fields).encode(), "application/x-www-form-urlencoded")

    async def visit(self, path: str) -> None:
        """A page, and the static files that it names and that are not cached yet."""
        files = set(STATIC.findall((await self.get(path)).content)) - self.cached
        self.cached |= files
        await asyncio.gather(*(self.get(file.decode()) for file in files))

    async def socket(self, path: str) -> Wire:
        return await Wire.open(self.port, path, headers=self._credentials())

    async def ask(self, method: str, path: str, body: bytes = b"", kind: str = "application/json") -> Answer:
        lines = [f"{method} {path} HTTP/1.1", f"Host: {HOST}:{self.port}", "Accept-Encoding: gzip"]
        lines += [f"Content-Type: {kind}", f"Content-Length: {len(body)}"] if method == "POST" else []
        async with self._places:
            answer = await self._exchange("\r\n".join([*lines, *self._credentials(), "", ""]).encode() + body)
        if answer.status >= 400:
            self.refusals[f"{answer.status} for {method} {path}"] += 1
        return answer

    def close(self) -> None:
        while self._idle:
            self._idle.pop()[1].close()

    def _credentials(self) -> list[str]:
        self.cookies.setdefault("csrftoken", f"{id(self):032d}")
        return [
            f"Origin: http://{HOST}:{self.port}",
            "Cookie: " + "; ".join(f"{name}={value}" for name, value in self.cookies.items()),
            f"X-CSRFToken: {self.cookies['csrftoken']}",
        ]

    async def _exchange(self, request: bytes) -> Answer:
        while True:
            reused = bool(self._idle)
            reader, writer = self._idle.pop() if reused else await asyncio.open_connection(HOST, self.port)
            try:
                writer.write(request)
                answer = await self._read(reader)
            except (asyncio.IncompleteReadError, ConnectionError):
                writer.close()
                if not reused:  # The server may close an idle one at any moment, and a browser tries another.
                    raise
            else:
                self._idle.append((reader, writer))
                return answer

    async def _read(self, reader: asyncio.StreamReader) -> Answer:
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode("latin-1").strip().split("\r\n")
        fields = [(name.lower(), value) for name, _, value in (line.partition(": ") for line in lines)]
        self.cookies |= [
            value.partition(";")[0].split("=", 1) for name, value in fields if name == "set-cookie"
        ]
        headers, pieces = dict(fields), []
        if "content-length" in headers:
            pieces.append(await reader.readexactly(int(headers["content-length"])))
        elif headers.get("transfer-encoding") == "chunked":
            while size := int(await reader.readuntil(b"\r\n"), 16):
                pieces.append((await reader.readexactly(size + 2))[:-2])
            await reader.readexactly(2)
        return Answer(int(status.split()[1]), headers, b"".join(pieces))
