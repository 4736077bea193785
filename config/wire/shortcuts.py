"""Short cuts through Autobahn and Twisted for the two things that every move does.

They are only for speed, which `python -m benchmarks shortcuts` measures. All else takes the long way.
"""

import time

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
        """Writes at once, if nothing is waiting. Twisted would first take a turn of the loop."""
        payload, transport = text.encode(), self.transport
        size = len(payload)
        if size > 0xFFFF or transport.dataBuffer or transport._tempDataLen:
            super().send_text(text)
            return
        frame = (bytes((WHOLE_TEXT, size)) if size <= SHORT else b"\x81\x7e" + size.to_bytes(2)) + payload
        sent = transport.writeSomeData(frame)
        if sent != len(frame):
            self.sendData(
                frame[sent:] if isinstance(sent, int) else frame
            )  # Twisted will meet the error again
