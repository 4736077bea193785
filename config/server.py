"""Daphne and the background work, on one event loop. Importing this installs Twisted's reactor."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from daphne.server import Server, twisted_loop
from daphne.ws_protocol import WebSocketProtocol
from twisted.internet.defer import Deferred

from .wire.descriptors import WANTED
from .wire.door import Door
from .wire.http import Channel, Request
from .wire.shortcuts import QuickChannel, QuickSocket
from .wire.sockets import Socket

logger = logging.getLogger(__name__)

BACKLOG = 1024  # After a restart every open table reconnects at once.
ACCEPTS_A_TURN = 32
SHUTDOWN_SECONDS = 5
COME_BACK = 4503  # A close code is 4000 plus the HTTP status.


class SiteServer(Server):
    """Runs until a signal, or until it cannot go on; `failure` then says why."""

    channel_class: type[Channel] = QuickChannel
    socket_class: type[Socket] = QuickSocket

    def __init__(
        self,
        application: Any,
        background: Callable[[], Coroutine[Any, Any, None]],
        address: tuple[str, int],
        on_listening: Callable[[], None],
        room: int = WANTED[0],
    ) -> None:
        interface = address[0].replace(":", r"\:")
        super().__init__(
            application,
            endpoints=[f"tcp:port={address[1]}:interface={interface}:backlog={BACKLOG}"],
            ready_callable=self._limit_clients,
            server_name="mesa",
        )
        self.background = background
        self.on_listening = on_listening
        self.door = Door(room)
        self.failure = ""
        self.port: Any = None

    def _limit_clients(self) -> None:
        self.http_factory.protocol = self.channel_class
        self.ws_factory.protocol = self.socket_class

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        if (text := message.get("text")) and protocol.state == protocol.STATE_OPEN:
            protocol.send_text(text)
            return
        if isinstance(protocol, Request) and (channel := getattr(protocol, "channel", None)):
            await channel.room_to_write()
        await super().handle_reply(protocol, message)

    def listen_success(self, port: Any) -> None:
        super().listen_success(port)
        self.task = twisted_loop.create_task(self._work())
        self.port = port
        port.doRead = partial(self._accept, port.doRead)

    def _accept(self, accept: Callable[[], None]) -> None:
        """A few at a time. Twisted would take hundreds, before any that they displace had been closed."""
        if self.door.is_jammed():
            self.port.stopReading()  # They wait in the system's queue meanwhile.
            twisted_loop.call_later(0.02, self._listen_again)
        else:
            self.port.numberAccepts = ACCEPTS_A_TURN
            accept()

    def _listen_again(self) -> None:
        if not self.port.disconnecting and self.port.connected:
            self.port.startReading()

    def listen_error(self, failure: Any) -> None:
        self.failure = failure.getErrorMessage()
        self.stop()

    async def _work(self) -> None:
        self.on_listening()
        try:
            await self.background()
        except Exception:
            # A site whose clocks never fall is worse than one that its supervisor restarts.
            logger.exception("The background work stopped")
            self.failure = "Deadlines, bots and mail stopped working; the error is above."
            self.stop()

    def kill_all_applications(self) -> Deferred:
        """Daphne calls this on a signal, and exits once it is done."""
        return Deferred.fromFuture(twisted_loop.create_task(self._drain()))

    async def _drain(self) -> None:
        """Takes no more connections, and lets the requests and commits under way finish."""
        if self.port is None:
            return
        self.port.stopListening()
        give_up_at = twisted_loop.time() + SHUTDOWN_SECONDS
        while True:
            for protocol in list(self.connections):
                if isinstance(protocol, WebSocketProtocol) and protocol.state == protocol.STATE_OPEN:
                    protocol.serverClose(COME_BACK)
            await asyncio.sleep(0.05)  # also for the last answers to leave
            if not self._busy() or twisted_loop.time() > give_up_at:
                break
        rest = [self.task, *self._busy()]
        for task in rest:
            task.cancel()
        await asyncio.wait(rest, timeout=SHUTDOWN_SECONDS)

    def _busy(self) -> list[asyncio.Future[None]]:
        tasks = (details.get("application_instance") for details in self.connections.values())
        return [task for task in tasks if task and not task.done()]
