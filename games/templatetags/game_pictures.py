"""A game's face in lists. A game that brings no picture or template of its own gets a plain one."""

from functools import cache

from django import template
from django.contrib.staticfiles import finders
from django.templatetags.static import static

register = template.Library()


@register.filter
@cache
def picture(game: str) -> str:
    own = f"img/games/{game}.svg"
    return static(own if finders.find(own) else "img/logo.svg")


@register.filter
def part(game: str, name: str) -> list[str]:
    """For `{% include %}`, which takes the first of these that exists."""
    return [f"games/{game}/{name}.html", f"games/{name}.html"]
