"""A tournament's own pages. Their buttons call the API, but for entering, which may make a guest."""

from typing import Any

import qrcode
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_POST, require_safe
from qrcode.image.svg import SvgPathFillImage

from accounts import looks
from accounts.guests import ensure_player
from accounts.refusals import Refusal
from accounts.social import meeting
from matches.play.shortcuts import public_address
from tournaments import access, names, refusals
from tournaments.director import rounds
from tournaments.entering import entries, leaving
from tournaments.exports import files
from tournaments.models import Format, Tournament
from tournaments.organising.terms import CODE_LENGTH

from . import own, parts, setting_up
from .forms import breaks
from .overview import overview_of


@require_safe
@never_cache
def page(request: HttpRequest, tournament_id: str) -> HttpResponse:
    if len(tournament_id) <= CODE_LENGTH + 1:
        return setting_up.by_code(request, tournament_id)
    tournament = access.find(tournament_id, request.user)
    context = own.context(request.user, tournament)
    tab = parts.Tab.asked(request.GET, context["organiser"])
    if tab.name == parts.PROJECTOR:
        return redirect("tournament_projector", tournament.pk)
    context |= _live(request, tournament, tab, context["organiser"])
    organisers = meeting.visible(tournament.organisers.select_related("user"), request.user, "user")
    context |= {"exports": files.kinds_of(tournament), "organisers": organisers}
    return render(request, "tournaments/page.html", context)


@require_safe
@never_cache
def own_part(request: HttpRequest, tournament_id: str) -> HttpResponse:
    return render(
        request, "tournaments/own.html", own.context(request.user, access.find(tournament_id, request.user))
    )


@require_safe
@never_cache
def projector(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = access.find(tournament_id, request.user)
    return render(
        request, "tournaments/projector.html", _live(request, tournament, parts.Tab(parts.PROJECTOR), False)
    )


@require_safe
@never_cache
def manage(request: HttpRequest, tournament_id: str) -> HttpResponse:
    if not request.user.is_authenticated:
        return redirect_to_login(request.get_full_path())
    tournament = access.find_to_organise(tournament_id, request.user)
    get_token(request)
    pause = "manual" if tournament.break_seconds is None else str(tournament.break_seconds)
    context = {
        "tournament": tournament,
        "entries": names.of(tournament, names.eyes(request.user, tournament)).values(),
        "organisers": meeting.visible(tournament.organisers.select_related("user"), request.user, "user"),
        "takes_entries": entries.takes_entries(tournament),
        "bye_rounds": leaving.bye_rounds(tournament),
        "breaks": {pause: f"{pause} s"} | breaks() if pause not in breaks() else breaks(),
        "pause": pause,
        "mid_round": tournament.format != Format.ARENA and rounds.is_running(tournament),
    }
    return render(request, "tournaments/manage.html", context)


@require_POST
def enter(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = access.find(tournament_id, request.user)
    if tournament.rated and not request.user.is_authenticated:
        return redirect_to_login(tournament.get_absolute_url())
    partners = [name.strip() for name in request.POST.getlist("partners")[:2] if name.strip()]
    try:
        refusals.check_not_over(tournament)
        looks.name_guest(request)
        entries.enter(
            tournament.pk, ensure_player(request), partners, names.tidy(request.POST.get("name", ""))
        )
    except Refusal as refusal:
        messages.error(request, refusal.detail)
    return redirect(tournament)


@require_safe
@cache_control(private=True, max_age=3600)
def qr_code(request: HttpRequest, tournament_id: str) -> HttpResponse:
    image = qrcode.make(
        _link(request, access.find(tournament_id, request.user)), image_factory=SvgPathFillImage, border=2
    )
    return HttpResponse(image.to_string(), content_type="image/svg+xml")


def _live(request: HttpRequest, tournament: Tournament, tab: parts.Tab, organiser: bool) -> dict[str, Any]:
    """What a page that follows the socket starts from."""
    overview = overview_of(tournament, names.eyes(request.user, tournament))
    get_token(request)
    data = {
        "id": tournament.pk,
        "version": tournament.version,
        "socket": f"/ws/tournaments/{tournament.pk}/?tab={tab.name}&n={tab.number}",
        "arena": tournament.format == Format.ARENA,
        "you": own.first_news(overview, request.user.pk, organiser),
    }
    return {
        "tournament": tournament,
        "shared": parts.drawn(overview, tab),
        "data": data,
        "link": _link(request, tournament),
        "code_page": public_address(request, reverse("tournament_code")).partition("://")[2].rstrip("/"),
    }


def _link(request: HttpRequest, tournament: Tournament) -> str:
    return public_address(request, reverse("tournament", args=[tournament.code]))
