"""A player's running matches and invitations."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import F, Q, QuerySet, Value
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from accounts.models import User
from accounts.prepared import prepared
from games.engines.contract import View
from games.engines.shuffle import commitment
from matches import store
from matches.core.controls import offer_to
from matches.core.table import Player, Table
from matches.models import Presence, Seat, Status
from matches.play import agenda, dates, services, snapshots, words
from matches.store.writing import moment

URGENT = timedelta(hours=12)
TITLES = {
    "turns": gettext_lazy("Your turn"),
    "invitations": gettext_lazy("Invitations"),
    "waiting": gettext_lazy("Waiting for others"),
}
TABS = TITLES | {"waiting": pgettext_lazy("inbox", "Waiting")}
SHOWN_TOGETHER = {"turns": 10, "invitations": 5, "waiting": 5}
SHOWN_ALONE = 20

next_turn = services.next_turn


@dataclass(frozen=True, slots=True)
class Item:
    table: Table
    me: Player

    @property
    def your_turn(self) -> bool:
        return self.me.seat in self.table.waiting_for

    @property
    def offer(self) -> str:
        return words.offer(offer_to(self.table, self.me.seat))

    @property
    def called(self) -> bool:
        return self.table.calls(self.me.user_id)

    @property
    def invited(self) -> bool:
        return self.me.presence == Presence.INVITED

    @property
    def deadline(self) -> datetime | None:
        seconds = self.table.deadline_shown_to(self.me.seat)
        return None if seconds is None else moment(seconds)

    @property
    def last_day(self) -> str:
        return dates.day(self.deadline) if self.deadline else ""

    @property
    def time_left(self) -> str:
        return words.time_left(self.deadline - timezone.now()) if self.deadline else ""

    @property
    def urgent(self) -> bool:
        return self.your_turn and self.deadline is not None and self.deadline - timezone.now() < URGENT

    @property
    def view(self) -> View | None:
        state = self.table.play.state
        return state.view(self.me.seat) if state and self.table.status == Status.PLAYING else None

    @property
    def last_move(self) -> dict[str, str] | None:
        """Who took the last turn, and its label as this player may read it."""
        table = self.table
        move = next((m for m in reversed(table.play.moves) if m.action not in table.game.calls), None)
        if move is None:
            return None
        mover = table.players[move.seat]
        name = _("You") if mover is self.me else words.player(mover.shown_name, mover.bot_level)
        return {"name": name, "label": snapshots.log_row(table, move, self.me.seat)["label"]}

    @property
    def commitment(self) -> str:
        return commitment(self.table.terms.seed) if self.table.game.dealt else ""

    @property
    def title(self) -> str:
        table = self.table
        others = {p.seat: words.player(p.shown_name, p.bot_level) for p in table.players if p is not self.me}
        if table.status == Status.PLAYING:
            return words.company(table.game, self.me.seat, others)
        host = next((others[p.seat] for p in table.players if p.creator and p is not self.me), None)
        if host and self.invited:
            return _("%(name)s invites you") % {"name": host}
        if others:
            return _("Table with %(names)s") % {"names": words.listed(others.values())}
        return _("Your table")


def items(user: User) -> list[Item]:
    """Their turn and the nearest deadline first."""
    return [Item(table, me) for table in services.my_tables(user) if (me := table.player(user.pk))]


@dataclass(frozen=True, slots=True)
class Section:
    key: str
    page: Page[agenda.Row]
    items: list[Item]

    @property
    def title(self) -> str:
        return str(TITLES[self.key])


def sections(user_id: int, rows: list[agenda.Row], alone: str = "", page: str = "") -> list[Section]:
    """The start of each list that has anything, or a page of the one named. Only what is shown is loaded."""
    pages = {}
    for key in [alone] if alone else TITLES:
        if chosen := [row for row in rows if _section_of(row) == key]:
            paginator = Paginator(chosen, SHOWN_ALONE if alone else SHOWN_TOGETHER[key])
            pages[key] = paginator.get_page(page if alone else 1)
    tables = store.load_many(row.match_id for page in pages.values() for row in page)
    found = {table.id: Item(table, me) for table in tables if (me := table.player(user_id))}
    return [
        Section(key, page, [found[row.match_id] for row in page if row.match_id in found])
        for key, page in pages.items()
    ]


def _section_of(row: agenda.Row) -> str:
    return "turns" if row.needs_you else "invitations" if row.invited else "waiting"


def waiting_count(user_id: int, besides: str = "") -> int:
    """The turns, offers and tables that wait for a player. Every page shows it, so it is a single query."""
    return len(_waiting(user_id, besides if besides.isalnum() else ""))


@prepared
def _waiting(user_id: int, besides: str) -> QuerySet[Any]:
    seats = Seat.objects.filter(user=user_id, active=True)
    if besides:
        seats = seats.exclude(match=besides)
    seats = seats.alias(turn=F("match__to_act").bitand(Value(1).bitleftshift(F("number"))))
    awaited = Q(presence__in=(Presence.INVITED, Presence.AWAY))
    return seats.filter(Q(turn__gt=0) | awaited | agenda.offer_waits()).values_list("pk")
