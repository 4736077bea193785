"""The ladder of named opponents, on the new-table form and in a match's result."""

from typing import Any

from django import template

from games.bots import catalogue
from matches.play.opponents import describe

register = template.Library()


@register.inclusion_tag("lobby/ladder.html")
def ladder(game: str, chosen: object) -> dict[str, Any]:
    return {"rungs": [describe(rung) for rung in catalogue.ladder(game)], "chosen": str(chosen)}


@register.inclusion_tag("table/next_opponent.html")
def next_opponent(snapshot: dict[str, Any]) -> dict[str, Any]:
    """Whom to play after a win and after a loss. The result's verdict shows one of them."""
    game, bots = snapshot["game"], [player["level"] for player in snapshot["players"] if player["level"]]
    weaker, stronger = catalogue.neighbours(game, bots[0]) if bots else (None, None)
    suggestions = {"win": stronger, "lose": weaker}
    return {"game": game, "after": {verdict: describe(rung) for verdict, rung in suggestions.items() if rung}}
