"""What the games' `ending.html` templates and the insights read from a summary."""

from collections.abc import Sequence

from django import template
from django.utils.translation import gettext as _

from games.openings import OPENINGS

register = template.Library()


@register.filter
def of_seat(by_seat: Sequence[int], seat: int) -> int:
    return by_seat[seat]


@register.filter
def opening_name(key: str) -> str:
    """An opening with no name is called by its move."""
    return _(OPENINGS[key].name) if key in OPENINGS else f"1. {key}"
