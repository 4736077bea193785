"""How many tables one person may open, and sit at."""

from typing import Any

from django.conf import settings
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts import limits
from accounts.models import User
from accounts.prepared import prepared
from accounts.refusals import Refusal
from matches.core.table import Table
from matches.models import Presence, Seat, Status


def check_opening(user: User, table: Table) -> None:
    """For a table that is about to be saved."""
    if not settings.RATE_LIMITS:
        return
    check_sitting(user.pk)
    if table.status == Status.OPEN and len(_waiting_tables(user.pk)) >= settings.CAPS["open_tables"]:
        detail = _("You have %(n)d tables waiting for players. Cancel one to open another.")
        raise Refusal("too_many_tables", detail % {"n": settings.CAPS["open_tables"]}, 429)
    limits.check("tables", user.pk)
    if any(player.bot_level for player in table.players):
        limits.check("bot_games", user.pk)
    if any(player.presence == Presence.INVITED for player in table.players):
        limits.check("challenges", user.pk)


def check_sitting(user_id: int, match_id: str = "") -> None:
    """Invitations do not count, or anyone could use up another's share."""
    if not settings.RATE_LIMITS:
        return
    if len(_other_matches(user_id, match_id)) >= settings.CAPS["running_matches"]:
        detail = _("You are in %(n)d matches already. Finish or resign one to start another.")
        raise Refusal("too_many_matches", detail % {"n": settings.CAPS["running_matches"]}, 429)


@prepared
def _waiting_tables(user_id: int) -> QuerySet[Any]:
    return _seats(user_id).filter(creator=True, match__status=Status.OPEN).values_list("pk")


@prepared
def _other_matches(user_id: int, match_id: str) -> QuerySet[Any]:
    return _seats(user_id).exclude(presence=Presence.INVITED).exclude(match_id=match_id).values_list("pk")


def _seats(user_id: int) -> QuerySet[Seat]:
    return Seat.objects.filter(user_id=user_id, active=True)
