from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe
from rest_framework.request import Request

from accounts.models import User
from accounts.players import player_or_404
from accounts.refusals import Refusal
from games.engines import GAMES
from games.templatetags.endings import opening_name

from . import additions, graph, queries, rows
from .forms import HistoryFilter
from .insights import MATCHES_READ, STRENGTHS, Insights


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
    played = {
        *queries.openings(player, request.user, form.cleaned_data.get("game", "")),
        form.cleaned_data.get("opening"),
    }
    form.offer_openings({key: opening_name(key) for key in played if key})
    viewer = request.user
    context = {
        "player": player,
        "own": player == request.user,
        "form": form,
        "filtered": any(form.cleaned_data.values()),
        "seats": rows.complete(page or [], viewer),
        "totals": queries.totals(seats),
        "versus": queries.versus(viewer, player, viewer)
        if isinstance(viewer, User) and viewer != player
        else {},
        "trophies": additions.trophies_of(player, viewer),
        "older": pages.get_next_link(),
        "records": queries.records(player),
        **_ratings(player, request.GET.get("graph")),
    }
    return render(request, "history/profile.html", context)


@require_safe
def insights(request: HttpRequest, name: str) -> HttpResponse:
    player = player_or_404(name, request.user)
    records = queries.records(player)
    most_played = max(records, key=lambda record: record.wins + record.draws + record.losses, default=None)
    game = (
        GAMES.get(request.GET.get("game", ""))
        or GAMES[most_played.game if most_played else next(iter(GAMES))]
    )
    found = Insights(player, request.user, game)
    context = {
        "player": player,
        "own": player == request.user,
        "game": game,
        "records": records,
        "insights": found,
        "cut_short": len(found.outings) == MATCHES_READ,
        "strengths": [(STRENGTHS[key], score) for key, score in found.by_strength.items()],
        "places": [(size, sum(counts), counts) for size, counts in found.places.items()],
        "facts": found.facts,
        "facts_total": sum(found.facts.values()),
        "graph": graph.draw(found.accuracy) if len(found.accuracy) > 1 else None,
    }
    return render(request, "history/insights.html", context)


def _ratings(player: User, wanted: str | None) -> dict[str, Any]:
    """All the player's ratings, with a graph of the one asked for, or else the one last played."""
    ratings = queries.ranked_ratings(player)
    shown = max(ratings, key=lambda r: (f"{r.game}-{r.pace}" == wanted, r.played_at), default=None)
    trail = queries.rating_trail(shown) if shown else []
    return {"ratings": ratings, "graphed": shown, "graph": graph.draw(trail) if len(trail) > 1 else None}
