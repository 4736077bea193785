from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.engines import GAMES, Game

from . import progress
from .api import lesson_or_404, outline
from .lessons import LESSONS


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    mine = progress.of(request.user.pk)
    games = [(game, LESSONS.get(key), mine.get(key)) for key, game in GAMES.items()]
    return render(request, "learning/index.html", {"games": games})


@require_safe
def rules(request: HttpRequest, game: str) -> HttpResponse:
    """A game with no page of its own gets its rule sets and options, in the engine's words."""
    if game not in GAMES:
        raise Http404
    context = {**_table(GAMES[game]), "has_lesson": game in LESSONS, "options": _options(GAMES[game])}
    return render(request, [f"games/{game}/rules.html", "learning/rules.html"], context)


@require_safe
def lesson(request: HttpRequest, game: str) -> HttpResponse:
    data = {**outline(lesson_or_404(game)), "url": reverse("lesson_api", args=[game])}
    return render(request, "learning/lesson.html", {**_table(GAMES[game]), "lesson": data})


def _table(game: Game) -> dict[str, Any]:
    return {
        "game": game,
        "script": static(f"js/games/{game.key}.js"),
        "styles": static(f"css/games/{game.key}.css"),
    }


def _options(game: Game) -> list[dict[str, Any]]:
    """Each option's choices, with the rule sets that make that choice."""
    return [
        {
            "label": option.label,
            "help": option.help,
            "choices": [
                (
                    words,
                    [rules.label for rules in game.rule_sets.values() if rules.options.get(name) == value],
                )
                for value, words in option.choices.items()
            ],
        }
        for name, option in game.options.items()
    ]
