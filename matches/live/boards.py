"""Small boards: pictures of matches in play, which any page can show and this socket keeps fresh."""

import asyncio
from collections.abc import Iterable

from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from accounts.refusals import Refusal
from accounts.shared import Shared
from matches import store
from matches.core.table import Table
from matches.models import Match
from matches.play import database, onlookers
from matches.play.opening import ID_LENGTH
from matches.play.snapshots import Json

from . import hub
from .socket import Socket

MOST_BOARDS = 24
REDRAW_SECONDS = 1
SENDS_AT_A_TIME = 25

_pictures = Shared[str](size=500)
watchers: set["BoardsSocket"] = set()


class BoardsSocket(Socket):
    async def opened(self) -> None:
        self.shown: dict[str, int] = {}
        """The version last sent of each match that it watches."""
        self.subscribe("boards")
        watchers.add(self)

    async def disconnect(self, code: int) -> None:
        watchers.discard(self)

    async def on_watch(self, message: Json) -> None:
        ids = message.get("ids")
        if not isinstance(ids, list) or len(ids) > MOST_BOARDS or not all(map(_is_id, ids)):
            detail = _("“ids” must be a list of at most %(n)d matches.") % {"n": MOST_BOARDS}
            await self.refuse(Refusal("malformed", detail))
            return
        # They are checked at the next redraw, together with everyone else's.
        self.shown = {match_id: self.shown.get(match_id, -1) for match_id in ids}


def picture(table: Table) -> str:
    """The position as a spectator sees it."""
    return _pictures.get((table.id, table.version), lambda: _draw(table))


def _draw(table: Table) -> str:
    view = table.play.state.view(None) if table.play.state else None
    return render_to_string("games/small_picture.html", {"game": table.game, "view": view, "seat": 0})


async def redraw() -> None:
    """Draws each watched match that has moved on once, and sends it to all who watch it."""
    sockets = [(socket, dict(socket.shown)) for socket in watchers if socket.shown and not socket.ended]
    if sockets:
        await send_all(await database.run(_news, sockets))


async def send_all(frames: Iterable[tuple[Socket, str]]) -> None:
    """Sends to a crowd a few at a time, so that moves get through in between."""
    for count, (socket, frame) in enumerate(frames, 1):
        await socket.send(frame)
        if count % SENDS_AT_A_TIME == 0:
            await asyncio.sleep(0.002)


def _news(sockets: list[tuple[BoardsSocket, dict[str, int]]]) -> list[tuple[Socket, str]]:
    tables = {
        table.id: table for table in store.load_many({each for _socket, shown in sockets for each in shown})
    }
    drawn: dict[tuple[str, tuple[str, ...]], str] = {}
    frames: list[tuple[Socket, str]] = []
    for socket, shown in sockets:
        moved = [
            tables[each]
            for each, version in shown.items()
            if each in tables and tables[each].version > version
        ]
        socket.shown.update({table.id: table.version for table in moved if table.id in socket.shown})
        if moved := _visible(socket, moved):
            key = socket.identity.language, tuple(table.id for table in moved)
            if key not in drawn:
                with translation.override(socket.identity.language):
                    drawn[key] = hub.encode(
                        {"type": "boards", "pictures": {each.id: picture(each) for each in moved}}
                    )
            frames.append((socket, drawn[key]))
    return frames


def _visible(socket: BoardsSocket, tables: list[Table]) -> list[Table]:
    """Only where a pupil is concerned is there anything to ask."""
    if not tables or not (socket.identity.pupil or any(table.has_pupil for table in tables)):
        return tables
    matches = Match.objects.filter(pk__in=[table.id for table in tables])
    allowed = set(onlookers.watchable(matches, socket.identity.user_id).values_list("pk", flat=True))
    return [table for table in tables if table.id in allowed]


def _is_id(value: object) -> bool:
    return isinstance(value, str) and len(value) == ID_LENGTH and value.isascii() and value.isalnum()
