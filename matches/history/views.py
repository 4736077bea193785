from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe
from rest_framework.request import Request

from accounts.models import User
from accounts.players import player_or_404
from accounts.refusals import Refusal

from . import graph, queries
from .forms import HistoryFilter


@require_safe
def profile(request: HttpRequest, name: str) -> HttpResponse:
    player = player_or_404(name, request.user)
    form = HistoryFilter(request.GET, label_suffix="")
    form.is_valid()  # A filter at fault shows its error, and the others still apply.
    pages = queries.HistoryPagination()
    seats = queries.finished_seats(player, request.user, **form.cleaned_data)
    try:
        page = pages.paginate_queryset(seats, Request(request))
    except Refusal:
        return redirect("profile", player.username)
    context = {
        "player": player,
        "own": player == request.user,
        "form": form,
        "filtered": any(form.cleaned_data.values()),
        "seats": page,
        "older": pages.get_next_link(),
        "records": queries.records(player),
        **_ratings(player, request.GET.get("graph")),
    }
    return render(request, "history/profile.html", context)


def _ratings(player: User, wanted: str | None) -> dict[str, Any]:
    """All the player's ratings, with a graph of the one asked for, or else the one last played."""
    ratings = queries.ratings(player)
    shown = max(ratings, key=lambda r: (f"{r.game}-{r.pace}" == wanted, r.played_at), default=None)
    trail = queries.rating_trail(shown) if shown else []
    return {"ratings": ratings, "graphed": shown, "graph": graph.draw(trail) if len(trail) > 1 else None}
