"""The least WebSocket client that will do: a library's would cost as much CPU as the server."""

import asyncio
import base64
import os
from collections.abc import Callable, Sequence

HOST = "127.0.0.1"
TEXT, PING, PONG = 0x1, 0x9, 0xA
MASK = b"\x37\xfa\x21\x3d"


def frame(payload: bytes, opcode: int = TEXT) -> bytes:
    size = len(payload)
    length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
    masked = int.from_bytes(payload) ^ int.from_bytes((MASK * (size // 4 + 1))[:size])
    return bytes([0x80 | opcode]) + length + MASK + masked.to_bytes(size)


class Wire(asyncio.Protocol):
    """Messages wait in `inbox` until someone takes over `on_text`."""

    transport: asyncio.Transport

    def __init__(self) -> None:
        self.inbox: asyncio.Queue[bytes] = asyncio.Queue()
        self.on_text: Callable[[bytes], None] = self.inbox.put_nowait
        self._buffer = b""
        self._upgraded = False

    @classmethod
    async def open(cls, port: int, path: str, token: str = "", headers: Sequence[str] = ()) -> "Wire":
        transport, wire = await asyncio.get_running_loop().create_connection(cls, HOST, port)
        wire.transport = transport
        lines = [
            f"GET {path} HTTP/1.1",
            f"Host: {HOST}:{port}",
            "Upgrade: websocket",
            "Connection: Upgrade",
            "Sec-WebSocket-Version: 13",
            f"Sec-WebSocket-Key: {base64.b64encode(os.urandom(16)).decode()}",
            *([f"Authorization: Token {token}"] if token else []),
            *headers,
        ]
        transport.write("\r\n".join([*lines, "", ""]).encode())
        return wire

    def send(self, text: str) -> None:
        self.transport.write(frame(text.encode()))

    async def expect(self, part: bytes) -> bytes:
        text = await asyncio.wait_for(self.inbox.get(), 60)
        if part not in text:
            raise RuntimeError(f"Expected {part!r} from the server, and got {text[:300]!r}")
        return text

    def data_received(self, data: bytes) -> None:
        data = self._buffer + data
        if not self._upgraded and b"\r\n\r\n" in data:
            self._upgraded, data = True, data.partition(b"\r\n\r\n")[2]
        while self._upgraded and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (int.from_bytes(data[2:start]) if start > 2 else data[1])
            if len(data) < end:
                break
            if data[0] & 0xF == TEXT:
                self.on_text(data[start:end])
            elif data[0] & 0xF == PING:
                self.transport.write(frame(data[start:end], PONG))
            data = data[end:]
        self._buffer = data
