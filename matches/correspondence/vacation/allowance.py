"""Thirty days a calendar year, in the site's time zone, counted to the second while the site is up."""

from datetime import UTC, datetime, timedelta

from django.utils import timezone

from matches.play.outages.models import Outage

from .models import Vacation

YEARLY = timedelta(days=30)


def left(user_id: int, now: datetime) -> timedelta:
    opening = _new_year(now)
    spans = Vacation.objects.filter(user=user_id, ends_at__gt=opening).values_list("started_at", "ends_at")
    away = [(max(start, opening), min(end, now)) for start, end in spans if start < now]
    used = sum((end - start - _downtime(start, end) for start, end in away), timedelta())
    return max(timedelta(), YEARLY - used)


def _downtime(start: datetime, end: datetime) -> timedelta:
    """How much of this span no clock was charged for anyway. Outages may overlap."""
    reached, last, seconds = start.timestamp(), end.timestamp(), 0.0
    outages = Outage.objects.filter(stop__gt=reached, start__lt=last).order_by("start")
    for began, ended in outages.values_list("start", "stop"):
        seconds += max(0.0, min(ended, last) - max(began, reached))
        reached = max(reached, ended)
    return timedelta(seconds=seconds)


def runs_out(start: datetime, days: timedelta) -> datetime:
    """A vacation that reaches the new year goes on with that year's days."""
    renewal = _new_year(start, ahead=1)
    return start + days if start + days < renewal else renewal + YEARLY


def _new_year(now: datetime, ahead: int = 0) -> datetime:
    zone = timezone.get_default_timezone()
    return datetime(now.astimezone(zone).year + ahead, 1, 1, tzinfo=zone).astimezone(UTC)
