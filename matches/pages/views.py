"""The table page. It is drawn once; from then on its scripts follow the socket."""

import time
from typing import Any

import qrcode
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_POST, require_safe
from qrcode.image.svg import SvgPathFillImage

from accounts import looks
from accounts.models import User
from accounts.refusals import Refusal
from matches.core.play import MISSES_ALLOWED
from matches.core.table import Table
from matches.correspondence.notes.models import LONGEST_NOTE
from matches.correspondence.plans import lines as plans
from matches.lobby.rematch import evenings
from matches.models import Status
from matches.notices import services as notices
from matches.play import absence, snapshots
from matches.play.shortcuts import public_address, table_or_404
from matches.play.words import ENDINGS, USUAL_LEVEL, levels, reasons

from . import modules, terms

JOIN_NEXT = "join_table"


@require_safe
@never_cache
def table_page(request: HttpRequest, match_id: str) -> HttpResponse:
    table = table_or_404(match_id, request.user)
    # A link on our own pages, such as a row of a history, means that very match.
    from_outside = not request.headers.get("Referer", "").startswith(request.build_absolute_uri("/"))
    if from_outside and (latest := evenings.carried_on_at(table, request.user)):
        return redirect("table", latest)
    if request.user.pk and table.player(request.user.pk):
        notices.mark_read(request.user.pk, table.id)
    absence.note_look(table, request.user.pk)
    data = page_data(request, table)
    # A visitor to an open table may yet sit down, on this same page.
    seated = data["snapshot"]["you"] is not None or (table.status == Status.OPEN and data["mayPlay"])
    between_matches = table.status == Status.OPEN and evenings.may_be_one(table)
    context = {
        "data": data,
        "snapshot": data["snapshot"],
        "origin": table.terms.origin,
        "title": terms.title(table),
        "summary": terms.summary(table),
        "rules": terms.rules_in_force(table),
        "people": [player.username for player in table.players if player.username and not player.guest],
        "may_be_a_player": _may_be_a_player(request, table),
        "link": public_address(request, reverse("table", args=[evenings.first_id(table)])),
        "tally": evenings.tally(table, request.user) if between_matches else [],
        "seat_counts": table.game.seat_counts,
        "preview": public_address(request, static("img/invitation.png")),
        "longest_note": LONGEST_NOTE if seated else None,
        "longest_plan": plans.LONGEST_LINE if seated and plans.allowed(table) and not table.over else None,
        "bot_levels": levels(table.game),
        "harder": _harder_level(table),
        "usual_level": USUAL_LEVEL,
        "loading": modules.loading_order(table.game.key),
        "game_styles": static(f"css/games/{table.game.key}.css"),
    }
    return render(request, "table/table.html", context)


def _harder_level(table: Table) -> int | None:
    """The level above this table's bots, in a game that has no ladder to suggest one."""
    played = max((player.bot_level or 0 for player in table.players), default=0)
    harder = (level for level in levels(table.game) if level > played)
    return next(harder, None) if played and table.game.dealt else None


def _may_be_a_player(request: HttpRequest, table: Table) -> bool:
    """Whether a spectator could be one of the players, following a link while signed out."""
    registered = isinstance(request.user, User) and not request.user.is_guest
    if registered or table.status != Status.PLAYING or table.player(request.user.pk):
        return False
    return any(player.username and not player.guest for player in table.players)


def page_data(request: HttpRequest, table: Table) -> dict[str, Any]:
    """The first snapshot, and what the scripts read as `table.config`."""
    game = table.game
    user = request.user if isinstance(request.user, User) else None
    join_now = request.session.get(JOIN_NEXT) == table.id
    if join_now:
        del request.session[JOIN_NEXT]
    return {
        "snapshot": snapshots.snapshot(table, request.user.pk),
        "api": f"/api/v1/matches/{table.id}/",
        "socket": f"/ws/matches/{table.id}/",
        "csrf": get_token(request),
        "script": static(f"js/games/{game.key}.js"),
        "dealt": game.dealt,
        "twoSides": game.two_sides,
        "calls": sorted(game.calls),
        "reasons": reasons(game),
        "endings": ENDINGS,
        "missesAllowed": MISSES_ALLOWED,
        "now": time.time(),
        "user": request.user.pk,
        "mayPlay": user is not None and not (user.is_guest and table.terms.rated),
        "joinNow": join_now,
        "nameless": user is not None and user.is_guest and not user.nickname,
        "evening": evenings.may_be_one(table),
        "confirmMoves": user is not None and user.confirm_moves,
    }


@require_POST
def play_as_guest(request: HttpRequest, match_id: str) -> HttpResponse:
    """Signs in and names a guest. The page then joins, as a cut must come from the player's own browser."""
    table = table_or_404(match_id, request.user)
    if not table.terms.rated and not table.over and len(table.players) < table.terms.setup.seats:
        try:
            looks.name_guest(request)
            request.session[JOIN_NEXT] = table.id
        except Refusal as refusal:
            messages.error(request, refusal.detail)
    return redirect("table", table.id)


@require_safe
@cache_control(private=True, max_age=3600)
def qr_code(request: HttpRequest, match_id: str) -> HttpResponse:
    link = public_address(request, reverse("table", args=[table_or_404(match_id, request.user).id]))
    image = qrcode.make(link, image_factory=SvgPathFillImage)
    return HttpResponse(image.to_string(), content_type="image/svg+xml")
