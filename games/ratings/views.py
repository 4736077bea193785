from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from accounts.models import User
from games.engines.catalogue import GAMES

from . import leaderboard, ranks
from .asking import board_for
from .boards import Board
from .circles import circles_of
from .leaderboard import Row
from .models import Pace, Rating

_PODIUM = 3


class Podium(NamedTuple):
    pace: Pace
    rows: list[Row]
    """The first three, and then the viewer."""


@require_safe
def overview(request: HttpRequest) -> HttpResponse:
    leaderboard.demote_idle()
    viewer = request.user
    own = {}
    if isinstance(viewer, User) and not viewer.is_program:
        own = {(rating.game, rating.pace): rating for rating in viewer.ratings.all()}
    boards = []
    for game in GAMES.values():
        podiums = (_podium(Board(game.key, pace, viewer), own.get((game.key, pace))) for pace in Pace)
        boards.append((game, [podium for podium in podiums if podium.rows]))
    context = {"boards": boards, "anyone": any(podiums for _game, podiums in boards)}
    return render(request, "ratings/overview.html", context)


@require_safe
def board(request: HttpRequest, game: str, pace: str) -> HttpResponse:
    shown = board_for(request, game, pace)
    try:
        after = leaderboard.Cursor.parse(request.GET.get("cursor", ""))
    except ValueError:
        return redirect("leaderboard", game, pace)
    rising = request.GET.get("risers") == "yes"
    page = leaderboard.Page(leaderboard.risers(shown), None) if rising else leaderboard.page_of(shown, after)
    near = leaderboard.Page([], None) if rising else leaderboard.around(shown, request.user)
    context = {
        "game": GAMES[game],
        "pace": Pace(pace),
        "games": GAMES.values(),
        "paces": list(Pace),
        "board": shown,
        "circles": circles_of(request.user),
        "rising": rising,
        "page": page,
        "after": after,
        "own": next((row for row in near.rows if row.username == request.user.get_username()), None),
        "near": near,
    }
    return render(request, "ratings/leaderboard.html", context)


def _podium(shown: Board, own: Rating | None) -> Podium:
    rows = leaderboard.page_of(shown, size=_PODIUM).rows
    if own and own.user.username not in [row.username for row in rows]:
        rows.append(Row.of(ranks.rank(shown, own), own))
    return Podium(Pace(shown.pace), rows)
