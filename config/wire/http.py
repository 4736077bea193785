"""An HTTP connection that takes only so much, waits only so long, and writes only as fast as it is read."""

import asyncio
from http import HTTPStatus
from typing import Any

from daphne.http_protocol import WebRequest
from django.conf import settings
from django.utils.translation import gettext_lazy as _
from twisted.protocols.basic import LineReceiver
from twisted.web.http import HTTPChannel

from accounts.limits import household
from accounts.refusals import Refusal
from config import proxies

from .door import TOO_MANY as TOO_MANY
from .door import Door
from .wording import as_answer

IMPORTS = b"/api/v1/imports/"
PROGRESS_BYTES = 32 * 1024
"""An upload earns more time with each piece of this size."""
LINGER_SECONDS = 5
UNWELCOME_SECONDS = 1
"""A connection that there is no room for has this long to say which language to refuse it in."""
# Daphne takes the first as a prefix for every link, those in mail included, and fails on odd text in either.
IGNORED_HEADERS = (b"daphne-root-path", b"sec-websocket-protocol")

TOO_LARGE = Refusal("too_large", _("The request is too large."), 413)
TOO_SLOW = Refusal("too_slow", _("The request took too long to arrive."), 408)


class Request(WebRequest):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._parsePOSTFormSubmission = False  # Twisted would, on the loop, and nobody reads the result

    def handleContentChunk(self, data: bytes) -> None:
        if self.channel.takes(len(data)):
            super().handleContentChunk(data)


class Channel(HTTPChannel):
    """Twisted's one timer runs whenever it is the client's turn: to ask, to upload or to read."""

    request_class = Request
    transport: Any
    address: str | None = None
    unwelcome: Refusal | None = None
    refused = False
    body_limit = body_size = 0

    @property
    def door(self) -> Door:
        return self.factory.server.door

    def connectionMade(self) -> None:
        self.requestFactory = self.request_class
        self.timeOut = settings.CAPS["client_seconds"]
        self.writable = asyncio.Event()
        self.writable.set()
        super().connectionMade()
        peer = self.transport.getPeer().host
        if settings.RATE_LIMITS and not proxies.is_ours(peer):
            self.address = household(peer)
        self.unwelcome = self.door.admit(self)
        if self.unwelcome:
            self.setTimeout(UNWELCOME_SECONDS)

    def connectionLost(self, reason: Any = None) -> None:
        self.door.leave(self)
        self.writable.set()
        super().connectionLost(reason)

    def requestDone(self, request: Any) -> None:
        super().requestDone(request)
        if self.persistent and not self.requests:
            self.door.rest(self)

    def dataReceived(self, data: bytes) -> None:
        # Twisted would restart the timer here, so that a byte a minute held a connection for days.
        if not self.refused:
            self.door.wake(self)
            LineReceiver.dataReceived(self, data)

    def allHeadersReceived(self) -> None:
        for name in IGNORED_HEADERS:
            self.requests[-1].requestHeaders.removeHeader(name)
        path: Any = self._path  # the request has no path until its body is in
        self.body_limit = settings.CAPS["import_bytes" if path.startswith(IMPORTS) else "body_bytes"]
        self.body_size = 0
        if self.unwelcome:
            self.refuse(self.unwelcome, UNWELCOME_SECONDS)
        elif (self.length or 0) > self.body_limit:
            self.refuse(TOO_LARGE)
        else:
            self.resetTimeout()
            super().allHeadersReceived()

    def takes(self, size: int) -> bool:
        """Counts a piece of the body, since a chunked one does not say its length."""
        before, self.body_size = self.body_size, self.body_size + size
        if self.body_size > self.body_limit:
            self.refuse(TOO_LARGE)
        elif self.body_size // PROGRESS_BYTES > before // PROGRESS_BYTES:
            self.resetTimeout()
        return not self.refused

    def rawDataReceived(self, data: bytes) -> None:
        if not self.refused:
            super().rawDataReceived(data)

    def allContentReceived(self) -> None:
        if not self.refused:
            super().allContentReceived()

    def refuse(self, refusal: Refusal, linger: float = LINGER_SECONDS) -> None:
        """Answers, then discards input for a while: closing at once would lose the answer on its way."""
        if self.refused:
            return
        self.refused = True
        headers = self.requests[-1].getAllHeaders() if self.requests else {}
        kind, body = as_answer(refusal, headers)
        self.transport.write(
            f"HTTP/1.1 {refusal.status} {HTTPStatus(refusal.status).phrase}\r\nConnection: close\r\n"
            f"Content-Type: {kind}\r\nContent-Length: {len(body)}\r\n\r\n".encode()
            + body
        )
        self.transport.loseWriteConnection()
        self.setTimeout(linger)

    def timeoutConnection(self) -> None:
        if self.refused or self.transport.disconnecting or not self.writable.is_set():
            self.transport.abortConnection()
        elif self.unwelcome:
            self.refuse(self.unwelcome, UNWELCOME_SECONDS)
        elif self.requests:
            self.refuse(TOO_SLOW)
        else:
            self.loseConnection()

    def loseConnection(self) -> None:
        super().loseConnection()
        self.setTimeout(settings.CAPS["client_seconds"])  # it waits until the client has read everything

    def pauseProducing(self) -> None:
        self.writable.clear()
        super().pauseProducing()

    def resumeProducing(self) -> None:
        self.writable.set()
        super().resumeProducing()

    async def room_to_write(self) -> None:
        if not self.writable.is_set():
            self.setTimeout(settings.CAPS["client_seconds"])
            await self.writable.wait()
            self.setTimeout(None)
