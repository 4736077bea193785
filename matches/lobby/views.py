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
from matches.play import words

from . import inbox
from .calls import calls
from .open_tables import open_tables


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    bots = {"levels": words.LEVELS, "level": request.session.get("bot_level", words.USUAL_LEVEL)}
    mine = _inbox(request)
    slow = any(item.table.terms.pace == CORRESPONDENCE for item in mine["turns"] + mine["waiting"])
    warning = {"unreachable": slow and is_unreachable(caller(request))}
    return render(request, "lobby/home.html", bots | mine | warning | _tables(request))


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
    return render(request, "lobby/inbox.html", _inbox(request))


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


def _inbox(request: HttpRequest) -> dict[str, Any]:
    items = inbox.items(request.user) if isinstance(request.user, User) else []
    return {
        "turns": [item for item in items if item.needs_you],
        "invitations": [item for item in items if item.invited],
        "waiting": [item for item in items if not item.needs_you and not item.invited],
    }


def _tables(request: HttpRequest) -> dict[str, Any]:
    game = GAMES.get(request.GET.get("game", ""))
    tables = open_tables(request.user.pk, game.key if game else "")
    return {"games": GAMES.values(), "chosen": game, "tables": tables}
