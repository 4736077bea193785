"""The pages that lead to a tournament: the list, the way in by code, and the form for a new one."""

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts import limits
from accounts.models import User
from accounts.refusals import Refusal
from games.engines import GAMES, Game
from tournaments import access
from tournaments.models import Stage, Tournament
from tournaments.organising import terms

from . import listing, words
from .forms import TournamentForm


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    public, own = access.listed(request.user), listing.own(request.user)
    others = public.exclude(pk__in=[each.pk for each in own])
    sections = [
        (_("Your tournaments"), own),
        (_("Taking entries"), listing.rows(others.filter(status=Stage.OPEN))),
        (_("Being played now"), listing.rows(others.filter(status=Stage.PLAYING))),
        (_("Recently finished"), listing.rows(others.filter(status=Stage.FINISHED), 10)),
    ]
    return render(request, "tournaments/index.html", {"sections": [each for each in sections if each[1]]})


@require_safe
def by_code(request: HttpRequest, code: str = "") -> HttpResponse:
    """A code as it is typed: in either case, with spaces or hyphens."""
    code = "".join(filter(str.isalnum, code or request.GET.get("code", ""))).upper()
    if code:
        limits.check_visitor("tournament_codes", request)
        tournament = Tournament.objects.filter(code=code).first()
        if tournament and access.may_see(request.user, tournament):
            return redirect(tournament)
        if tournament and tournament.club and not request.user.is_authenticated:
            return redirect_to_login(request.get_full_path())
        messages.error(request, _("No tournament has this code. Check it and try again."))
    return redirect("tournaments")


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: HttpRequest) -> HttpResponse:
    if not isinstance(request.user, User) or request.user.is_guest:
        return redirect_to_login(request.get_full_path())
    game, club = _game(request), _club(request)
    form = TournamentForm(game, request.POST if request.method == "POST" else None)
    if not form.is_bound:
        form.prefill(request.GET)
    elif form.is_valid():
        try:
            return redirect(terms.create(request.user, game=game.key, club=club, **form.terms))
        except Refusal as refusal:
            form.refuse(refusal)
    context = {"form": form, "game": game, "games": GAMES.values(), "club": club}
    return render(request, "tournaments/new.html", context, status=400 if form.errors else 200)


@require_safe
def estimate(request: HttpRequest) -> JsonResponse:
    """How long the tournament on the form would take, or why it cannot be played."""
    form = TournamentForm(_game(request), request.GET)
    if not form.is_valid():
        return JsonResponse({"text": ""})
    try:
        tournament = terms.drafted({"game": form.game.key, **form.terms})
    except Refusal as refusal:
        return JsonResponse({"text": str(refusal)})
    return JsonResponse({"text": words.estimate(tournament, form.cleaned_data.get("expected") or 12)})


@require_safe
def guide(request: HttpRequest) -> HttpResponse:
    return render(request, "tournaments/guide.html")


def _game(request: HttpRequest) -> Game:
    return GAMES.get(request.POST.get("game") or request.GET.get("game", "")) or next(iter(GAMES.values()))


def _club(request: HttpRequest) -> int | None:
    if not (club := request.GET.get("club")):
        return None
    if not (
        club.isascii()
        and club.isdecimal()
        and len(club) < 18
        and access.may_organise_for(request.user, int(club))
    ):
        raise Http404
    return int(club)
