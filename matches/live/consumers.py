"""The two sockets: a table's, and the lobby's."""

import asyncio
import time
from functools import cached_property
from typing import ClassVar

from django.db import Error as DatabaseError
from django.utils.translation import gettext_lazy as _

from accounts.refusals import Refusal
from matches import store
from matches.core import refusals
from matches.core.play import GREATEST_SEQ, LONGEST_ACTION
from matches.core.referee import Attempt, Held
from matches.core.table import Table
from matches.play import absence, database, lag, onlookers, presence, services
from matches.play.snapshots import Json
from matches.store import cache

from . import hub
from .actions import submit
from .socket import Handler, Socket
from .tasks import spawn


class LobbySocket(Socket):
    async def opened(self) -> None:
        # Every page has this socket for its inbox, and few of them list the open tables.
        if self.identity.user_id is None or b"tables=no" not in self.scope["query_string"].split(b"&"):
            self.subscribe(hub.LOBBY)
        if self.identity.user_id is not None:
            self.subscribe(hub.inbox_topic(self.identity.user_id))


class Extension:
    """More messages for a table's socket. It answers a client's `{"type": "x"}` in `on_x`."""

    def __init__(self, socket: "TableSocket") -> None:
        self.socket = socket

    async def hear(self, message: Json) -> bool:
        """Takes a published message that is meant for it, and says whether it was."""
        return False


class TableSocket(Socket):
    extensions: ClassVar[list[type[Extension]]] = []
    """`config/listeners.py` fills this list."""
    table: Table | None = None
    """The newest version sent."""
    held: asyncio.Task[None] | None = None
    looking = True

    async def opened(self) -> None:
        self.match_id: str = self.scope["url_route"]["kwargs"]["match_id"]
        self.meter = lag.Meter()
        self.seen_people: set[int] = set()
        self.subscribe(hub.match_topic(self.match_id))  # first, so that no change falls between the two
        await self.subscribed()
        await self.show(hub.Frames(await database.run(store.load, self.match_id)))

    @cached_property
    def extended(self) -> list[Extension]:
        return [extension(self) for extension in self.extensions]

    def handler(self, kind: str) -> Handler | None:
        offered = (getattr(extension, f"on_{kind}", None) for extension in self.extended)
        return super().handler(kind) or next(filter(None, offered), None)

    async def hear(self, message: Json, encoded: str) -> None:
        for extension in self.extended:
            if await extension.hear(message):
                return
        await super().hear(message, encoded)

    async def show(self, frames: hub.Frames) -> None:
        seat = frames.table.seat_of(self.identity.user_id)
        if seat is None and not await self._may_watch(frames.table):
            return
        if self.table is None or frames.table.version > self.table.version:
            self.table = frames.table
            self.seated = seat is not None
            await self.base_send({"type": "websocket.send", "text": frames[seat]})

    async def _may_watch(self, table: Table) -> bool:
        """Where a pupil is concerned, asks whenever someone sits down, and closes the socket at a no."""
        if not (self.identity.pupil or table.has_pupil):
            return True
        if (people := onlookers.people_at(table)) != self.seen_people:
            try:
                await database.run(onlookers.check_watching, table, self.identity.user_id)
            except Refusal as refusal:
                await self.end(refusal)
            except DatabaseError:
                await self.end(refusals.unavailable())
            self.seen_people = people
        return not self.ended

    def visit(self) -> presence.Visit | None:
        user_id = self.identity.user_id
        return None if user_id is None else presence.Visit(user_id, self.match_id, self.looking)

    async def on_looking(self, message: Json) -> None:
        """A page says when it is hidden or shown again, so that notices reach a phone in a pocket."""
        self.looking = message.get("value") is True
        if (visit := self.visit()) and self.looking:
            await database.run(presence.mark, [visit])
        elif visit:
            await database.run(presence.look_away, visit.user_id, self.match_id)

    async def disconnect(self, code: int) -> None:
        if self.table:
            await self.on_looking({"value": False})

    async def on_ping(self, message: Json) -> None:
        table = cache.get(self.match_id) or self.table
        await self.send_json({"type": "pong", "version": table.version if table else 0})

    async def on_measure(self, message: Json) -> None:
        """A client that wants its lag given back asks for probes, and sends each one back as it is."""
        await self.send_json({"type": "probe", "token": self.meter.probe()})

    async def on_probe(self, message: Json) -> None:
        user_id = self.identity.user_id
        if self.meter.echoed(message.get("token")) and user_id is not None:
            await database.run(lag.share, self.match_id, user_id, self.meter.seconds)

    async def on_absence(self, message: Json) -> None:
        if self.table:
            report = await database.run(absence.report, self.table, self.identity.user_id)
            await self.send_json({"type": "absence", **report})

    async def on_act(self, message: Json) -> None:
        seq, action = message.get("seq"), message.get("action")
        good_seq = seq if type(seq) is int and 0 <= seq <= GREATEST_SEQ else None
        good_action = action if isinstance(action, str) and 0 < len(action) <= LONGEST_ACTION else None
        if good_seq is None or good_action is None:
            detail = _("An action needs a “seq” that is a whole number and an “action” that is text.")
            await self.refuse(Refusal("malformed", detail), seq=good_seq, action=good_action)
            return
        try:
            await self._act(good_seq, good_action, patient=False)
        except Held:
            # It waits aside, so that a call from this same socket can still get through.
            if self.held:
                self.held.cancel()
            self.held = spawn(self._act(good_seq, good_action, patient=True))

    async def _act(self, seq: int, action: str, patient: bool) -> None:
        shown, user_id = self.table, self.identity.user_id
        try:
            table = await submit(
                self.match_id,
                lambda: services.by_user(user_id, Attempt(seq, action, time.time(), lag=self.meter.seconds)),
                patient,
            )
        except Refusal as refusal:
            await self.refuse(refusal, seq=seq, action=action)
            return
        except DatabaseError:
            await self.refuse(refusals.unavailable(), seq=seq, action=action)
            return
        if self.table is shown:  # a resend changes nothing, so the hub has nothing to answer it with
            self.table = None
            await self.show(hub.Frames(table))
