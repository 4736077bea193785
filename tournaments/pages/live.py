"""The socket of a tournament's pages. Once a second, what has changed is drawn once and sent to all."""

import time
from collections import defaultdict
from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.http import Http404, QueryDict
from django.utils import translation

from accounts.models import User
from accounts.refusals import Refusal
from matches.core import refusals
from matches.live import hub
from matches.live.boards import send_all
from matches.live.socket import Socket
from matches.play import database
from matches.play.snapshots import Json
from tournaments import access, names
from tournaments.director import arenas
from tournaments.models import Tournament

from . import own, parts
from .overview import overview_of

REDRAW_SECONDS = 1
RECHECK_SECONDS = 30

_watchers: set["TournamentSocket"] = set()


class TournamentSocket(Socket):
    tournament: Tournament
    html = ""
    news: Json | None = None
    """These two are what it was last sent."""

    async def opened(self) -> None:
        await database.run(self.admit)
        self.subscribe(f"tournament:{self.tournament.pk}")
        _watchers.add(self)
        await self.send_json({"type": "time", "now": time.time()})

    async def disconnect(self, code: int) -> None:
        _watchers.discard(self)

    async def on_ready(self, message: Json) -> None:
        """An arena's page says over and over that it is in sight, and once when it no longer is."""
        if self.identity.user_id:
            note = arenas.note_presence if message.get("value") is True else arenas.note_absence
            await database.run(note, self.tournament, self.identity.user_id)

    def admit(self) -> None:
        viewer = User.objects.filter(pk=self.identity.user_id or 0).first() or AnonymousUser()
        try:
            self.tournament = access.find(self.scope["url_route"]["kwargs"]["tournament_id"], viewer)
        except Http404:
            raise refusals.not_found() from None
        self.organiser = access.organises(viewer, self.tournament)
        self.eyes = names.eyes(viewer, self.tournament)
        self.tab = parts.Tab.asked(QueryDict(self.scope["query_string"]), self.organiser)
        self.admitted_at = time.monotonic()


async def redraw() -> None:
    if sockets := [socket for socket in _watchers if not socket.ended]:
        for socket in await database.run(_shut_out, sockets):
            await socket.end(refusals.not_found())
        await send_all(await database.run(_frames, sockets))


def _shut_out(sockets: list[TournamentSocket]) -> list[TournamentSocket]:
    """Those who may no longer see a club's tournament."""
    refused = []
    for socket in sockets:
        if socket.tournament.club and time.monotonic() - socket.admitted_at > RECHECK_SECONDS:
            try:
                socket.admit()
            except Refusal:
                refused.append(socket)
    return refused


def _frames(sockets: list[TournamentSocket]) -> list[tuple[Socket, str]]:
    tournaments = Tournament.objects.in_bulk({socket.tournament.pk for socket in sockets})
    audiences: dict[Any, list[TournamentSocket]] = defaultdict(list)
    for socket in sockets:
        if not socket.ended and socket.tournament.pk in tournaments:
            audiences[socket.tournament.pk, socket.eyes, socket.identity.language, socket.tab].append(socket)
    frames: list[tuple[Socket, str]] = []
    for (tournament_id, eyes, language, tab), audience in audiences.items():
        with translation.override(language):
            overview = overview_of(tournaments[tournament_id], eyes)
            html = parts.drawn(overview, tab)
        frame = hub.encode({"type": "page", "html": html, "version": overview.tournament.version})
        for socket in audience:
            if html != socket.html:
                frames.append((socket, frame))
            if (news := own.news(overview, socket.identity.user_id, socket.organiser)) != socket.news:
                frames.append((socket, hub.encode({"type": "you", **news})))
            socket.html, socket.news = html, news
    return frames
