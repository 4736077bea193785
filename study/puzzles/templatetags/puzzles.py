"""The puzzles of the day, for the front page."""

from typing import Any

from django import template

from games.engines import GAMES, start
from study.puzzles import choosing
from study.puzzles.models import Attempt, Daily

register = template.Library()


@register.inclusion_tag("study/puzzles/daily.html")
def daily_puzzles(viewer: Any) -> dict[str, Any]:
    days = Daily.objects.filter(day=choosing.today()).select_related("puzzle").order_by("game")
    puzzles = [day.puzzle for day in days]
    tried = Attempt.objects.filter(user=viewer.pk, puzzle__in=puzzles, solved__isnull=False)
    results = dict(tried.values_list("puzzle", "solved")) if viewer.pk else {}
    states = [start(puzzle.game, position=puzzle.position) for puzzle in puzzles]
    return {
        "puzzles": [
            {"game": GAMES[p.game], "view": s.view(None), "seat": s.to_act[0], "solved": results.get(p.pk)}
            for p, s in zip(puzzles, states, strict=True)
        ]
    }
