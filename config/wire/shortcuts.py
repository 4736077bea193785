"""Short cuts through Daphne, Autobahn and Twisted, for moves and for a newcomer's static files.

They are only for speed, which `python -m benchmarks shortcuts` measures. All else takes the long way.
"""

import time
from functools import cached_property
from typing import Any

from config.pages import remembered

from .http import Channel, Request
from .sockets import Socket

WHOLE_TEXT = 0x81
MASKED = 0x80
SHORT = 125
"""The longest payload whose length fits in a frame's second byte."""


class QuickSocket(Socket):
    def dataReceived(self, data: bytes) -> None:
        """A move arrives alone, as one short frame of ASCII."""
        size = len(data) - 6
        if (
            0 < size <= SHORT
            and data[0] == WHOLE_TEXT
            and data[1] == MASKED | size
            and self._is_between_messages()
        ):
            mask = (data[2:6] * (size // 4 + 1))[:size]
            payload = (int.from_bytes(data[6:]) ^ int.from_bytes(mask)).to_bytes(size)
            if payload.isascii():
                self.frames += 1
                self.last_ping = time.time()
                self.application_queue.put_nowait({"type": "websocket.receive", "text": payload.decode()})
                return
        super().dataReceived(data)

    def _is_between_messages(self) -> bool:
        """And no limit is near, and no ping waits for a sign of life."""
        return (
            self.state == self.STATE_OPEN
            and not (self.data or self.current_frame or self.inside_message)
            and not (self.failedByMe or self.autoPingTimeoutCall)
            and self.frames < self.frames_allowed
            and self.application_queue.qsize() < self.most_waiting
        )

    def send_text(self, text: str) -> None:
        payload = text.encode()
        if (size := len(payload)) > 0xFFFF:
            super().send_text(text)
            return
        head = bytes((WHOLE_TEXT, size)) if size <= SHORT else b"\x81\x7e" + size.to_bytes(2)
        if rest := _write_at_once(self.transport, head + payload):
            self.sendData(rest)


class QuickRequest(Request):
    def process(self) -> Any:
        """Answers for a remembered file here and now, with no application and no turn of the loop."""
        channel = self.channel
        if not channel.is_at_ease():
            return super().process()
        headers = {name.lower(): values[-1] for name, values in self.requestHeaders.getAllRawHeaders()}
        answer = remembered.recall(self.method.decode("latin-1"), self.path.decode("latin-1"), headers)
        if answer is None:
            return super().process()
        fields = (
            b"%s: %s" % field for field in (*answer.headers, (b"server", self.server.server_name.encode()))
        )
        whole = b"\r\n".join([b"HTTP/1.1 200 OK", *fields, b"", answer.body])
        self.startedWriting = True
        if rest := _write_at_once(channel.transport, whole):
            channel.write(rest)
        return self.finish()


class QuickChannel(Channel):
    request_class = QuickRequest

    def is_at_ease(self) -> bool:
        """Whether the client keeps the connection, has read its answers, and has sent no further request."""
        return bool(self.persistent and self.writable.is_set() and not self._buffer)

    @cached_property
    def _ends(self) -> tuple[Any, Any]:
        """Twisted would ask the system for them at each request."""
        return self.transport.getHost(), self.transport.getPeer()

    def getHost(self) -> Any:
        return self._ends[0]

    def getPeer(self) -> Any:
        return self._ends[1]


def _write_at_once(transport: Any, data: bytes) -> bytes:
    """Writes what it can, if nothing is waiting, and returns the rest. Twisted would first take a turn."""
    if transport.dataBuffer or transport._tempDataLen:
        return data
    sent = transport.writeSomeData(data)
    return data[sent:] if isinstance(sent, int) else data  # Twisted will meet the error again
