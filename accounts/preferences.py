"""A player's language and time zone."""

import zoneinfo
from functools import cache

from django.conf import settings
from django.utils import timezone, translation

from .models import User


@cache
def time_zones() -> frozenset[str]:
    return frozenset(zoneinfo.available_timezones() - {"localtime", "Factory"})


def activate(user: User) -> None:
    """Makes what this request writes read in the user's language and time zone."""
    if user.language in dict(settings.LANGUAGES):
        translation.activate(user.language)
    if user.time_zone in time_zones():
        timezone.activate(user.time_zone)
