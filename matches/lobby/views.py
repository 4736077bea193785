"""The front page, the lobby, and the parts of them that refresh by themselves."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import User
from accounts.players import caller
from games.engines import GAMES
from matches.core.clocks import CORRESPONDENCE
from matches.notices.dispatch import is_unreachable
from matches.notices.services import unread_count
from matches.play import agenda, words

from . import inbox
from .calls import calls
from .open_tables import drawn_rows


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    bots = {"levels": words.LEVELS, "level": request.session.get("bot_level", words.USUAL_LEVEL)}
    rows = _agenda(request)
    mine, slow = _inbox(request, rows), any(row.pace == CORRESPONDENCE and not row.invited for row in rows)
    warning = {"unreachable": slow and is_unreachable(caller(request))}
    return render(request, "lobby/home.html", bots | mine | warning | _tables(request))


@require_safe
@never_cache
def my_matches(request: HttpRequest) -> HttpResponse:
    shown = _inbox(request, _agenda(request), whole_page=True)
    return render(request, "lobby/my_matches.html", shown | {"tabs": inbox.TABS})


@require_safe
def lobby(request: HttpRequest) -> HttpResponse:
    return render(request, "lobby/lobby.html", _tables(request))


@require_safe
@never_cache
def tables_part(request: HttpRequest) -> HttpResponse:
    return render(request, "lobby/open_tables.html", _tables(request))


@require_safe
@never_cache
def inbox_part(request: HttpRequest) -> HttpResponse:
    return render(request, "lobby/inbox.html", _inbox(request, _agenda(request), "list" in request.GET))


@require_safe
@never_cache
def waiting_count(request: HttpRequest) -> HttpResponse:
    user_id, besides = request.user.pk, request.GET.get("besides", "")
    if user_id is None:
        return JsonResponse({"count": 0, "unread": 0})
    counts = {"count": inbox.waiting_count(user_id, besides), "unread": unread_count(user_id)}
    pressing = calls(user_id, besides)
    return JsonResponse({**counts, "calls": pressing} if pressing else counts)


@require_safe
@never_cache
def next_match(request: HttpRequest) -> HttpResponse:
    user = request.user
    table = inbox.next_turn(user, request.GET.get("after", "")) if isinstance(user, User) else None
    return redirect("table", table.id) if table else redirect("home")


def _agenda(request: HttpRequest) -> list[agenda.Row]:
    return agenda.of(request.user.pk) if request.user.pk else []


def _inbox(request: HttpRequest, rows: list[agenda.Row], whole_page: bool = False) -> dict[str, Any]:
    alone = request.GET["list"] if whole_page and request.GET.get("list") in inbox.TITLES else ""
    return {
        "sections": inbox.sections(request.user.pk or 0, rows, alone, request.GET.get("page", "")),
        "invited": 0 if alone else sum(row.invited for row in rows),
        "alone": alone,
        "whole_page": whole_page,
    }


def _tables(request: HttpRequest) -> dict[str, Any]:
    game = GAMES.get(request.GET.get("game", ""))
    return {"games": GAMES.values(), "chosen": game, "rows": drawn_rows(request, game.key if game else "")}
