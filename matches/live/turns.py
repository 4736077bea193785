"""One socket that tells a player, or their program, of every challenge and turn, in order."""

import asyncio
import time
from collections.abc import Hashable, Iterator
from contextlib import suppress

from django.db import Error as DatabaseError

from accounts.refusals import not_authenticated
from matches import store
from matches.core import refusals
from matches.core.table import Table
from matches.models import Presence, Seat, Status
from matches.play import database, presence, snapshots
from matches.play.snapshots import Json

from . import hub
from .socket import REVOKED, Socket
from .tasks import spawn

RECHECK_SECONDS = 5
"""The hub may lose a message, so every table is read again this often."""

News = tuple[str, Hashable]
"""A message's type, and what tells it from an earlier one of that type at the same table."""


class TurnsSocket(Socket):
    """It only tells. Answers go through the API's routes."""

    teller: asyncio.Task[None] | None = None

    async def opened(self) -> None:
        if self.identity.user_id is None:
            raise not_authenticated()
        self.user_id = self.identity.user_id
        self.sent = 0
        self.told: dict[str, set[News]] = {}
        self.changed: dict[str, None] = {}
        self.woken = asyncio.Event()
        self.subscribe(hub.inbox_topic(self.user_id))
        self.teller = spawn(self._keep_telling())

    async def disconnect(self, code: int) -> None:
        if self.teller:
            self.teller.cancel()

    async def hear(self, message: Json, encoded: str) -> None:
        if message["type"] == REVOKED:
            await super().hear(message, encoded)
        elif message["type"] == "matches":
            self.changed[message["id"]] = None
            self.woken.set()

    async def _keep_telling(self) -> None:
        """One task does all the sending, which is what keeps the order."""
        recheck_at = 0.0
        while self.topics:
            changed, self.changed = list(self.changed), {}
            self.woken.clear()
            if everything := time.monotonic() >= recheck_at:
                recheck_at = time.monotonic() + RECHECK_SECONDS
            try:
                tables = await database.run(self._read, changed, everything)
            except DatabaseError:
                await self.end(refusals.unavailable())
                return
            for table in tables:
                await self._tell(table)
            with suppress(TimeoutError):
                await asyncio.wait_for(self.woken.wait(), recheck_at - time.monotonic())

    def _read(self, match_ids: list[str], everything: bool) -> list[Table]:
        if everything:
            seats = Seat.objects.filter(user=self.user_id, active=True).order_by("match__created_at")
            match_ids = [*match_ids, *self.told, *seats.values_list("match", flat=True)]
        tables = store.load_many(dict.fromkeys(match_ids))
        if everything:  # Connected here, they are at each of their tables: nobody can claim that they left.
            presence.mark(presence.Visit(self.user_id, table.id, looking=True) for table in tables)
        return tables

    async def _tell(self, table: Table) -> None:
        news = list(_news(table, self.user_id))
        if news == [_ENDED]:
            fresh = news if self.told.pop(table.id, None) else []
        else:
            fresh = [each for each in news if each not in self.told.get(table.id, ())]
            self.told[table.id] = set(news)
        for kind, _which in fresh:
            self.sent += 1
            message = {"type": kind, "n": self.sent, "match": snapshots.snapshot(table, self.user_id)}
            await self.send(hub.encode(message))


_ENDED: News = ("ended", None)


def _news(table: Table, user_id: int) -> Iterator[News]:
    """All that holds for this player at the table now, in the order in which it came to."""
    player, play = table.player(user_id), table.play
    if table.over or player is None or player.seat in play.left:
        yield _ENDED
    elif table.status == Status.OPEN:
        yield ("challenge" if player.presence == Presence.INVITED else "waiting"), None
    else:
        yield "started", None
        if {play.draw_offer, play.takeback_offer} - {None, player.seat}:
            yield "offer", (play.draw_offer, play.takeback_offer)
        if player.seat in table.waiting_for:
            yield "turn", play.fresh_from
