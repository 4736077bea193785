"""Thirty days a calendar year, in the site's time zone, counted to the second."""

from datetime import UTC, datetime, timedelta

from django.utils import timezone

from .models import Vacation

YEARLY = timedelta(days=30)


def left(user_id: int, now: datetime) -> timedelta:
    opening = _new_year(now)
    spans = Vacation.objects.filter(user=user_id, ends_at__gt=opening).values_list("started_at", "ends_at")
    used = sum((min(end, now) - max(start, opening) for start, end in spans if start < now), timedelta())
    return max(timedelta(), YEARLY - used)


def runs_out(start: datetime, days: timedelta) -> datetime:
    """A vacation that reaches the new year goes on with that year's days."""
    renewal = _new_year(start, ahead=1)
    return start + days if start + days < renewal else renewal + YEARLY


def _new_year(now: datetime, ahead: int = 0) -> datetime:
    zone = timezone.get_default_timezone()
    return datetime(now.astimezone(zone).year + ahead, 1, 1, tzinfo=zone).astimezone(UTC)
