"""The study pages. Their scripts do the rest, through the API."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from accounts.guests import ensure_player
from accounts.models import User
from games.analysis import ANALYSED
from games.analysis.puzzles import THEMES
from games.engines import GAMES, Game

from .boards import services as boards
from .boards.models import Board
from .puzzles import choosing, stock
from .puzzles.models import Solver


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    user = request.user if isinstance(request.user, User) else None
    solvers = {solver.game: solver for solver in Solver.objects.filter(user=user)} if user else {}
    context = {
        "games": [(GAMES[key], solvers.get(key)) for key in ANALYSED],
        "boards": boards.saved_by(user) if user else [],
    }
    return render(request, "study/index.html", context)


@require_POST
def become_guest(request: HttpRequest) -> HttpResponse:
    """Gives a visitor a guest's account, so that their puzzles and analyses can be kept."""
    ensure_player(request)
    return HttpResponse(status=204)


@require_safe
def free_board(request: HttpRequest, game: str) -> HttpResponse:
    return _page(request, "study/boards/page.html", _analysed(game), {})


@require_safe
def saved_board(request: HttpRequest, board_id: str) -> HttpResponse:
    board = boards.find(board_id, request.user)
    return _page(request, "study/boards/page.html", GAMES[board.game], {"board": board.id}, title=board.title)


@require_POST
@login_required
def delete_board(request: HttpRequest, board_id: str) -> HttpResponse:
    Board.objects.filter(pk=board_id, owner=request.user.pk).delete()
    return redirect("study")


@require_safe
def puzzles(request: HttpRequest, game: str, daily: bool = False) -> HttpResponse:
    found = _analysed(game)
    used = {theme for puzzle in stock.starters(game) for theme in puzzle.themes}
    themes = {key: _(words) for key, words in THEMES.items() if key in used}
    data = {"themes": themes, "day": choosing.today().isoformat() if daily else None}
    return _page(request, "study/puzzles/page.html", found, data, daily=daily, themes=themes)


@ensure_csrf_cookie
def _page(request: HttpRequest, template: str, game: Game, data: dict[str, Any], **more: Any) -> HttpResponse:
    data |= {"game": game.key, "name": _(game.name), "script": static(f"js/games/{game.key}.js")}
    context = {"game": game, "games": [GAMES[key] for key in ANALYSED], "data": data, **more}
    return render(request, template, context | {"style": static(f"css/games/{game.key}.css")})


def _analysed(game: str) -> Game:
    if game not in ANALYSED:
        raise Http404
    return GAMES[game]
