"""A player's running matches and invitations."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Exists, F, OuterRef, Q, Value
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.engines.contract import View
from games.engines.shuffle import commitment
from matches.core.controls import offer_to
from matches.core.play import OFFER_DRAW, OFFER_TAKEBACK
from matches.core.table import Player, Table
from matches.models import Entry, Presence, Seat, Status
from matches.play import dates, services, words
from matches.store.writing import moment

URGENT = timedelta(hours=12)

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
    def needs_you(self) -> bool:
        return self.your_turn or self.called or bool(self.offer)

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


def waiting_count(user_id: int, besides: str = "") -> int:
    """The turns, offers and tables that wait for a player. Every page shows it, so it is a single query."""
    seats = Seat.objects.filter(user=user_id, active=True)
    if besides.isalnum():
        seats = seats.exclude(match=besides)
    seats = seats.alias(turn=F("match__to_act").bitand(Value(1).bitleftshift(F("number"))))
    # An offer that is not the log's last line was followed by a move, which gave this player the turn.
    last = Entry.objects.filter(match=OuterRef("match"), seq=OuterRef("match__seq") - 1)
    offered = last.filter(action__in=(OFFER_DRAW, OFFER_TAKEBACK)).exclude(seat=OuterRef("number"))
    awaited = Q(presence__in=(Presence.INVITED, Presence.AWAY))
    return seats.filter(Q(turn__gt=0) | awaited | Exists(offered)).count()
