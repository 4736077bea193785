"""A WebSocket whose client can neither flood it nor make it hoard: Daphne queues both ways without bound."""

import json
import time
from typing import Any

from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from accounts.refusals import Refusal

from .wording import worded

FAREWELL_SECONDS = 5

TOO_LARGE = Refusal("too_large", _("The message is too large."), 413)
TOO_FAST = Refusal("rate_limited", _("Too many messages at once. Wait a moment and try again."), 429)


class Socket(WebSocketProtocol):
    failedByMe: bool
    farewell: Any = None

    def connectionMade(self) -> None:
        super().connectionMade()
        self.frames_allowed, self.window_seconds = settings.LIMITS["socket_frames"]
        self.frames, self.window_began = 0, time.monotonic()
        self.most_bytes, self.most_waiting = settings.CAPS["message_bytes"], settings.CAPS["waiting_messages"]
        self.came_from = self.transport.producer  # the HTTP channel, whose place at the door it keeps
        self.came_from.door.upgrade(self.came_from)
        self.transport.unregisterProducer()
        self.transport.registerProducer(Backlog(self), True)

    def send_text(self, text: str) -> None:
        """On a socket that is open."""
        self.serverSend(text)

    def onFrameBegin(self) -> None:
        """Pings and empty fragments count too. The clock is read once a window, not once a frame."""
        self.frames += 1
        if self.frames > self.frames_allowed:
            now = time.monotonic()
            if settings.RATE_LIMITS and now - self.window_began < self.window_seconds:
                self.refuse(TOO_FAST)
            self.frames, self.window_began = 1, now
        super().onFrameBegin()

    def onMessageFrameBegin(self, length: int) -> None:
        # A fragment counts as at least a byte, or a message of empty ones would never be too large.
        self.message_data_total_length += not length
        if self.message_data_total_length + length > self.most_bytes:
            self.refuse(TOO_LARGE)
        elif self.application_queue.qsize() >= self.most_waiting:
            self.refuse(TOO_FAST)
        super().onMessageFrameBegin(length)

    def refuse(self, refusal: Refusal) -> None:
        if self.failedByMe:
            return
        error = worded(refusal, self.http_headers.get("accept-language", ""))
        self.serverSend(json.dumps({"type": "error", **error}))
        self.serverClose(4000 + refusal.status)
        self.failedByMe = True  # Autobahn then keeps no more of any message
        while not self.application_queue.empty():
            self.application_queue.get_nowait()

    def processData(self) -> bool:
        if self.failedByMe:
            self.data = b""
            return False
        return bool(super().processData())

    def serverSend(self, content: Any, binary: bool = False) -> None:
        # Autobahn would raise, in the middle of a broadcast that others are waiting for.
        if self.state in (self.STATE_OPEN, self.STATE_CONNECTING):
            super().serverSend(content, binary)

    def dropConnection(self, abort: bool = False) -> None:
        if not abort and self.farewell is None and self.state != self.STATE_CLOSED:
            # A polite close waits until the client has read everything, which may be never.
            self.farewell = self.factory.reactor.callLater(FAREWELL_SECONDS, self.transport.abortConnection)
        super().dropConnection(abort)

    def connectionLost(self, reason: Any = None) -> None:
        if self.farewell is not None and self.farewell.active():
            self.farewell.cancel()
        self.came_from.door.leave(self.came_from)
        super().connectionLost(reason)


class Backlog:
    """Told by the transport of each write that finds its buffer full. A client that reads costs nothing."""

    def __init__(self, socket: Socket) -> None:
        self.socket = socket
        self.full_at: int | None = None

    def pauseProducing(self) -> None:
        written = self.socket.trafficStats.outgoingOctetsWireLevel
        if self.full_at is None:
            self.full_at = written
        elif written - self.full_at > settings.CAPS["unread_bytes"]:
            self.socket.dropConnection(abort=True)  # it gets a whole snapshot when it comes back

    def resumeProducing(self) -> None:
        self.full_at = None

    def stopProducing(self) -> None:
        """The connection is gone, and the socket hears of that by itself."""
