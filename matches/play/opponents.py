"""A house opponent, as the pages and the API show it."""

from typing import Any

from django.templatetags.static import static
from django.utils.translation import gettext as _

from games.bots import catalogue
from games.bots.catalogue import Opponent

from . import words


def describe(opponent: Opponent) -> dict[str, Any]:
    return {
        "id": opponent.id,
        "name": words.player(None, opponent.id),
        "rating": opponent.rating,
        "about": _(opponent.about) if opponent.about else "",
        "face": static(opponent.face) if opponent.face else None,
    }


def character(level: int | None) -> dict[str, Any]:
    """What a named opponent adds to its seat in a snapshot. It is the same in every language."""
    found = catalogue.character(level) if level else None
    if found is None or found.face is None:
        return {}
    return {"character": {"name": found.name, "rating": found.rating, "face": static(found.face)}}
