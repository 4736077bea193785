from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from games.engines.catalogue import GAMES

from . import leaderboard
from .models import Pace, Rating

_PODIUM = 3


@require_safe
def overview(request: HttpRequest) -> HttpResponse:
    boards = [
        (
            game,
            [
                (pace, leaderboard.page(game.key, pace, size=_PODIUM, viewer=request.user).rows)
                for pace in Pace
            ],
        )
        for game in GAMES.values()
    ]
    return render(request, "ratings/overview.html", {"boards": boards})


@require_safe
def board(request: HttpRequest, game: str, pace: str) -> HttpResponse:
    if game not in GAMES or pace not in Pace.values:
        raise Http404
    try:
        after = leaderboard.Cursor.parse(request.GET.get("cursor", ""))
    except ValueError:
        return redirect("leaderboard", game, pace)
    player = request.user.pk
    own = Rating.objects.filter(user=player, game=game, pace=pace).first() if player else None
    context = {
        "game": GAMES[game],
        "pace": Pace(pace),
        "games": GAMES.values(),
        "paces": list(Pace),
        "page": leaderboard.page(game, pace, after, viewer=request.user),
        "after": after,
        "own": own,
    }
    return render(request, "ratings/leaderboard.html", context)
