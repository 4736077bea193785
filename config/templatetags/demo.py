"""The label on every page of a site that `demo` made, and the tour on its front page."""

from functools import cache
from pathlib import Path

from django import template
from django.conf import settings
from django.http import HttpRequest
from django.template.loader import render_to_string

from config import demo
from config.demo import club, cups, studies

register = template.Library()


@register.simple_tag
def demo_notice(request: HttpRequest | str) -> str:
    """Nothing on a real site. An error page may be drawn with no request."""
    if not _is_demo(settings.DATA_DIR):
        return ""
    tour = None
    if isinstance(request, HttpRequest) and request.path == "/":
        tour = {"tournaments": cups.on_show(), "club": club.find(), "reviews": studies.asked()}
    return render_to_string("site/demo.html", {"tour": tour})


@cache
def _is_demo(folder: Path) -> bool:
    return (folder / demo.MARKER).exists()
