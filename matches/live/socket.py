"""What every socket does: sign in, listen to topics, read JSON, and answer with coded errors."""

import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import Error as DatabaseError
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from accounts.refusals import Refusal
from matches.core import refusals
from matches.play import database, presence
from matches.play.snapshots import Json

from . import credentials, hub, relay
from .census import Holder, census
from .identity import Identity, identify
from .reading import read_message

REVOKED = "revoked"

Handler = Callable[[Json], Awaitable[None]]

signed_in: set["Socket"] = set()
"""This process's open sockets that have a user."""


async def mark_presence() -> None:
    await database.run(presence.mark, [visit for socket in signed_in if (visit := socket.visit())])


async def recheck_credentials() -> None:
    sockets = list(signed_in)
    lapsed = await database.run(credentials.lapsed, [socket.identity for socket in sockets])
    for socket in sockets if lapsed else ():
        if socket.identity in lapsed:
            await socket.sign_out()


def announce_revocation(user_id: int, session_key: str | None, digest: str | None) -> None:
    hub.publish(hub.credentials_topic(user_id), {"type": REVOKED, "session": session_key, "digest": digest})


def signed_out() -> Refusal:
    return Refusal("signed_out", _("You have been signed out."), 401)


def malformed() -> Refusal:
    return Refusal("malformed", _("A message must be a JSON object with a “type”, sent as text."))


class Socket(AsyncWebsocketConsumer):
    """A subclass subscribes in `opened`, and answers a client's `{"type": "x"}` in `on_x`."""

    identity: Identity
    ended = False
    seated = False

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.scope, self.base_send = scope, send
        self.identity = Identity(settings.LANGUAGE_CODE)
        self.topics: list[str] = []
        self.holders: list[Holder] = []
        try:
            # Channels' own loop would start a task, and hop to its one database thread, for every message.
            while True:
                message = await receive()
                await getattr(self, get_handler_name(message))(message)
        except StopConsumer:
            pass
        finally:
            self._unsubscribe()
            for holder in self.holders:
                census.leave(holder)

    async def connect(self) -> None:
        await self.accept()  # a close code sent before this never reaches a browser
        try:
            await self._admit()
            await self.opened()
            await self.subscribed()
            if self.topics and (visit := self.visit()):
                signed_in.add(self)
                await database.run(presence.mark, [visit])
        except Refusal as refusal:
            await self.end(refusal)
        except DatabaseError:
            await self.end(refusals.unavailable())

    async def _admit(self) -> None:
        self.identity = await database.run(identify, self.scope)
        self._count(("sockets_per_address", self.identity.address))
        if self.identity.user_id is not None:
            self._count(("sockets_per_user", self.identity.user_id))
            self.subscribe(hub.credentials_topic(self.identity.user_id))
            await self.subscribed()
            # A revocation between the first look and the subscription was announced to nobody.
            if await database.run(credentials.has_lapsed, self.identity):
                raise signed_out()

    def _count(self, holder: Holder) -> None:
        census.enter(holder)
        self.holders.append(holder)

    async def opened(self) -> None:
        raise refusals.not_found()

    def visit(self) -> presence.Visit | None:
        return None if self.identity.user_id is None else presence.Visit(self.identity.user_id)

    def subscribe(self, topic: str) -> None:
        if not self.ended:
            self.topics.append(topic)
            hub.subscribe(topic, self)

    async def subscribed(self) -> None:
        """Waits until news from other processes will reach this socket too."""
        for topic in list(self.topics):
            await relay.settled(topic)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.topics:  # it has been closed, and these were already on their way
            return
        if (message := read_message(text_data or "")) is None:
            await self.refuse(malformed())
        elif handler := self.handler(message["type"]):
            try:
                await handler(message)
            except DatabaseError:
                await self.refuse(refusals.unavailable())
        else:
            await self.refuse(Refusal("unknown_type", _("This socket takes no message of that type.")))

    def handler(self, kind: str) -> Handler | None:
        """What answers a client's message of this type."""
        return getattr(self, f"on_{kind}", None)

    async def on_ping(self, message: Json) -> None:
        await self.send_json({"type": "pong"})

    async def hear(self, message: Json, encoded: str) -> None:
        if message["type"] != REVOKED:
            await self.send(encoded)
        elif self.identity.ended_by(message["session"], message["digest"]):
            await self.sign_out()

    async def show(self, frames: hub.Frames) -> None:
        """Only a table's socket shows tables."""

    async def send_json(self, message: Json) -> None:
        await self.send(json.dumps(message))

    async def refuse(self, refusal: Refusal, **context: object) -> None:
        with translation.override(self.identity.language):
            error = refusal.as_json()
        await self.send_json({"type": "error", **error, **context})

    async def sign_out(self) -> None:
        """Ends a socket whose credentials have, and tells a banned player so."""
        self._unsubscribe()
        refusal = signed_out()
        with suppress(DatabaseError):
            if await database.run(credentials.is_banned, self.identity.user_id):
                refusal = Refusal(refusal.code, _("A moderator has closed your account."), refusal.status)
        await self.end(refusal)

    async def end(self, refusal: Refusal) -> None:
        if self.ended:
            return
        self.ended = True
        self._unsubscribe()
        await self.refuse(refusal)
        await self.close(4000 + refusal.status)

    def _unsubscribe(self) -> None:
        signed_in.discard(self)
        while self.topics:
            hub.unsubscribe(self.topics.pop(), self)
