"""A player's running matches in order of urgency, from one query and with no log replayed."""

import math
from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef, QuerySet

from accounts.prepared import prepared
from matches.core.clocks import Timing
from matches.core.play import OFFER_DRAW, OFFER_TAKEBACK
from matches.models import Entry, Presence, Seat, Status


class Row(NamedTuple):
    match_id: str
    playing: bool
    needs_you: bool
    """It is their turn, or they have an offer or a call to answer."""
    invited: bool
    pace: str


def offer_waits() -> Exists:
    """For a query of seats. An offer that is not the last line has been followed by a turn to move."""
    last = Entry.objects.filter(match=OuterRef("match"), seq=OuterRef("match__seq") - 1)
    return Exists(last.filter(action__in=(OFFER_DRAW, OFFER_TAKEBACK)).exclude(seat=OuterRef("number")))


def of(user_id: int) -> list[Row]:
    """The nearest deadline first, and then the oldest."""
    dated = []
    for match_id, seat, presence, pace, offered, status, to_act, timing, due_at in _seats(user_id):
        playing, turn = status == Status.PLAYING, to_act & 1 << seat
        if turn and to_act != turn and timing and seat not in (clocks := Timing.loads(timing)).paused:
            due_at = clocks.since + clocks.remaining[seat]  # their partner may have longer
        needs_you = bool(turn or offered) if playing else presence == Presence.AWAY
        row = Row(match_id, playing, needs_you, presence == Presence.INVITED, pace)
        dated.append((due_at if playing and due_at else math.inf, row))
    return [row for _deadline, row in sorted(dated, key=lambda each: each[0])]


@prepared
def _seats(user_id: int) -> QuerySet[Any]:
    seats = Seat.objects.filter(user=user_id, active=True).annotate(offered=offer_waits())
    own = ("match", "number", "presence", "pace", "offered")
    shared = (f"match__{name}" for name in ("status", "to_act", "timing", "due_at"))
    return seats.order_by("match__created_at").values_list(*own, *shared)
