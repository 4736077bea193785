"""A player's language and time zone."""

import zoneinfo
from functools import cache

from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone, translation

from .models import User

ZONE_COOKIE = "zone"  # set by static/js/device-zone.js


@cache
def time_zones() -> frozenset[str]:
    return frozenset(zoneinfo.available_timezones() - {"localtime", "Factory"})


def note_browser(user: User, request: HttpRequest) -> None:
    """Remembers the language and zone of a browser that asks for a page, with a write only for news."""
    if "text/html" not in request.headers.get("Accept", "") or "Accept-Language" not in request.headers:
        return
    if not user.language and unprompted_language(user) != request.LANGUAGE_CODE:
        user.browser_language = request.LANGUAGE_CODE
        User.objects.filter(pk=user.pk).update(browser_language=user.browser_language)
    if not user.time_zone and request.COOKIES.get(ZONE_COOKIE) in time_zones():
        user.time_zone = request.COOKIES[ZONE_COOKIE]
        User.objects.filter(pk=user.pk, time_zone="").update(time_zone=user.time_zone)


def unprompted_language(user: User) -> str:
    """The language in which to write to them outside a request of theirs."""
    return user.language or user.browser_language or settings.LANGUAGE_CODE


def activate(user: User) -> None:
    """Makes what this request writes read in the user's language and time zone."""
    if user.language in dict(settings.LANGUAGES):
        translation.activate(user.language)
    if user.time_zone in time_zones():
        timezone.activate(user.time_zone)
