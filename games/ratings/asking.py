"""Which leaderboard an address asks for. The pages and the API read it alike."""

from django.http import Http404, HttpRequest
from rest_framework.request import Request

from games.engines.catalogue import GAMES

from .boards import Board
from .circles import circles_of
from .leaderboard import demote_idle
from .models import Pace


def board_for(request: HttpRequest | Request, game: str, pace: str) -> Board:
    """A circle that the viewer is not in is a 404, like one that does not exist."""
    among = request.GET.get("among")
    circle = next((each for each in circles_of(request.user) if each.key == among), None) if among else None
    if game not in GAMES or pace not in Pace.values or (among and not circle):
        raise Http404
    demote_idle()
    return Board(game, pace, request.user, request.GET.get("programs") in ("yes", "true", "1"), circle)
