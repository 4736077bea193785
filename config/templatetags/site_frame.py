"""What pages need to know about the site as a whole."""

from django import template
from django.conf import settings
from django.http import HttpRequest

register = template.Library()

SITE_NAME = "Mesa Aberta"

PLACES = {
    "home": ("", "inbox", "matches"),
    "play": ("lobby", "new", "pair", "watch"),
    "tournaments": ("tournaments", "t"),
    "clubs": ("clubs",),
    "study": ("study", "learn", "puzzles", "analysis", "b", "import"),
    "rankings": ("leaderboards", "players"),
}
"""The places of the main menu, each with the first parts of the addresses that belong to it."""


@register.simple_tag
def site_place(request: HttpRequest | str) -> str:
    """The place that this page belongs to, if any. An error page may be drawn with no request."""
    first = request.path.split("/")[1] if isinstance(request, HttpRequest) else None
    return next((place for place, parts in PLACES.items() if first in parts), "")


@register.filter(is_safe=True)
def page_title(title: str) -> str:
    title = title.strip()
    if SITE_NAME in title:
        return title
    return f"{title} · {SITE_NAME}" if title else SITE_NAME


@register.simple_tag
def source_url() -> str:
    return settings.SOURCE_URL


@register.simple_tag
def sends_mail() -> bool:
    return settings.EMAIL_BACKEND != "config.printed_mail.EmailBackend"
