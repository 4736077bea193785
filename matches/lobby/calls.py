"""The call to the table: which match, if any, needs a player who is elsewhere on the site right now."""

from typing import Any, TypedDict

from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.prepared import prepared
from matches import store
from matches.core.clocks import CORRESPONDENCE, LIVE
from matches.core.table import Player, Table
from matches.models import Presence, Seat, Status
from matches.play import presence, words

from .rematch.models import Rematch


class Call(TypedDict):
    id: str
    url: str
    reason: str
    """`started`, `ready`, `playing` or `invited`."""
    title: str
    detail: str
    take: bool
    """The page goes to the table without asking."""


URGENCY = ["started", "ready", "playing", "invited"]


def calls(user_id: int, besides: str = "") -> list[Call]:
    """The most urgent first, and then the newest. `besides` is the table that the player has open."""
    tables = store.load_many(id_ for (id_,) in _pressing(user_id, besides if besides.isalnum() else ""))
    found = [
        _call(table, me, reason)
        for table in tables
        if (me := table.player(user_id)) and (reason := _reason(table, me))
    ]
    return sorted(found, key=lambda call: URGENCY.index(call["reason"]))


@prepared
def _pressing(user_id: int, besides: str) -> QuerySet[Any]:
    pressing = Q(pace=LIVE) | (~Q(match__origin="") & ~Q(pace=CORRESPONDENCE))
    seats = Seat.objects.filter(pressing, user=user_id, active=True).order_by("-match__created_at")
    if besides:  # A result offers its own rematch.
        rematch = Rematch.objects.filter(previous=besides).values("following")
        seats = seats.exclude(match=besides).exclude(match__in=rematch, match__status=Status.OPEN)
    return seats.values_list("match")


def _reason(table: Table, me: Player) -> str | None:
    if table.over:
        return None
    arranged = table.terms.origin and not any(player.creator for player in table.players)
    if arranged and (table.status == Status.OPEN or table.never_came(me.seat)):
        return "started"
    others = [player for player in table.players if player.user_id not in (None, me.user_id)]
    if table.status == Status.PLAYING:
        return "playing" if others and table.terms.pace == LIVE else None
    if me.presence == Presence.INVITED:
        # An invitation may lie for weeks. It calls only while its host is on the site.
        hosts = [player.user_id for player in others if player.creator and player.user_id]
        return "invited" if presence.online(hosts) else None
    return "ready" if table.calls(me.user_id) else None


def _call(table: Table, me: Player, reason: str) -> Call:
    titles = {
        "started": _("Your match has started"),
        "ready": _("The table is waiting for you!"),
        "playing": _("You have a live match in play"),
        "invited": _("You are invited to play now"),
    }
    others = words.listed(words.player(p.shown_name, p.bot_level) for p in table.players if p is not me)
    return Call(
        id=table.id,
        url=reverse("table", args=[table.id]),
        reason=reason,
        title=titles[reason],
        detail=f"{_(table.game.name)} · {others}",
        take=reason == "started" and not presence.is_looking(me.user_id or 0, table.id),
    )
