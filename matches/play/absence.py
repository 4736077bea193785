"""Who is away from a live table, and for how long. `core.seating` and `core.claims` say what follows."""

import time
from typing import Any

from matches.core import claims
from matches.core.clocks import LIVE
from matches.core.table import Table
from matches.models import Status

from . import presence
from .outages import heartbeat

NOTICED_AFTER_SECONDS = presence.REFRESH_SECONDS + 5
"""Anything shorter may be a reload, or the gap between two marks of someone who is there."""


def note_look(table: Table, user_id: int | None) -> None:
    """A player with no socket is there as long as they keep asking for the match."""
    if user_id and table.terms.pace == LIVE and table.status == Status.PLAYING and table.player(user_id):
        presence.mark([presence.Visit(user_id, table.id)])


def elsewhere(table: Table, besides: int) -> set[int]:
    """The users who asked this table to wait for them, and do not have it on their screens."""
    waited_for = {player.user_id for player in table.players if player.waits and player.user_id}
    return {user_id for user_id in waited_for - {besides} if not presence.is_looking(user_id, table.id)}


def opponent_unseen(table: Table, user_id: int | None) -> float:
    others = [player.user_id for player in table.players if player.user_id and player.user_id != user_id]
    away = min((presence.seconds_away(other, table.id) for other in others), default=0.0)
    return min(away, heartbeat.seconds_up())  # nobody could be here while the site was down


def report(table: Table, user_id: int | None) -> dict[str, Any]:
    """The seat that has gone and the seconds until this user may claim the win, or nulls."""
    seat = table.seat_of(user_id)
    if seat is not None and not table.over and claims.never(table, seat) is None:
        gone = claims.seconds_gone(table, seat, opponent_unseen(table, user_id), time.time())
        if gone >= NOTICED_AFTER_SECONDS:
            return {"seat": 1 - seat, "claim_in": round(max(0.0, claims.CLAIM_AFTER_SECONDS - gone), 3)}
    return {"seat": None, "claim_in": None}
