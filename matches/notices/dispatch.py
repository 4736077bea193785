"""Puts due notices in the site's list, and queues them for mail and for each device."""

from collections.abc import Callable
from datetime import datetime, time, timedelta
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts import limits
from accounts.models import User
from accounts.prepared import prepared
from accounts.refusals import Refusal
from matches.core.clocks import LIVE
from matches.live import hub
from matches.play import presence

from . import mail
from .models import Delivery, Kind, Notice
from .words import as_read_by

BATCH = 200
DIGEST_AT = time(8)
# Tomorrow morning would be too late for these.
URGENT = (Kind.REMINDER, Kind.CALL, Kind.VACATION_ENDED)

too_brief_for_mail: list[Callable[[str], bool]] = []
"""Each says whether the invitation to a match would lapse before a mail about it was read."""


def dispatch_due() -> None:
    if not _any_due(now := timezone.now()):
        return
    due = Notice.objects.filter(told=False, at__lte=now)
    for notice in due.select_related("user", "match").order_by("at")[:BATCH]:
        untold = due.filter(pk=notice.pk)
        if notice.match_id and presence.is_looking(notice.user_id, notice.match_id):
            untold.delete()
            continue
        deliveries = _deliveries(notice)
        with transaction.atomic():
            if untold.update(told=True):
                Delivery.objects.bulk_create(deliveries)
        hub.publish(hub.inbox_topic(notice.user_id), {"type": "notices"})


def is_unreachable(user: User) -> bool:
    """No notice would leave the site for this player, though they never said no to them."""
    declined = user.mail_notices == User.MailNotices.NEVER
    return not (declined or user.is_guest or mail.address(user) or user.devices.exists())


@prepared
def _any_due(now: datetime) -> QuerySet[Any]:
    return Notice.objects.filter(told=False, at__lte=now).values_list("pk")[:1]


def _deliveries(notice: Notice) -> list[Delivery]:
    user, now = notice.user, timezone.now()
    if _is_pestering(notice):
        return []
    found = [Delivery(user=user, notice=notice, device=device, due_at=now) for device in user.devices.all()]
    if _suits_mail(notice) and mail.address(user):
        waits = user.mail_notices == User.MailNotices.DAILY and notice.kind not in URGENT
        found.append(Delivery(user=user, notice=notice, due_at=next_digest(user) if waits else now))
    return found


def _suits_mail(notice: Notice) -> bool:
    """Mail is too slow for a live match, except to fetch someone who is not on the site."""
    if notice.match is None or notice.match.pace != LIVE:
        return True
    if notice.kind not in (Kind.INVITATION, Kind.CALL) or presence.online([notice.user_id]):
        return False
    return not any(brief(notice.match.id) for brief in too_brief_for_mail)


def _is_pestering(notice: Notice) -> bool:
    """Anyone can invite anyone, so past a few from one player they stay in the site."""
    if notice.kind != Kind.INVITATION or notice.match is None:
        return False
    host = notice.match.seats.filter(creator=True).values_list("user", flat=True).first()
    try:
        limits.check("invitation_notices", (host, notice.user_id))
    except Refusal:
        return True
    return False


def next_digest(user: User) -> datetime:
    with as_read_by(user):
        now = timezone.localtime()
    today = datetime.combine(now.date(), DIGEST_AT, now.tzinfo)
    return today if today > now else today + timedelta(days=1)
