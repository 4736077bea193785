"""Opening a table, sitting down at one and leaving it, from the pages."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from accounts import looks
from accounts.guests import ensure_player
from accounts.models import User
from accounts.refusals import Refusal, not_authenticated, unreadable_request
from games.engines import GAMES, Game
from matches.api.serializers import JoinSerializer
from matches.play import services, words
from matches.play.onlookers import hiding

from . import last_terms, our_rules
from .forms import TableForm

View = Callable[..., HttpResponse]


def _button(view: View) -> View:
    """A POST with no form to come back to: a refusal is shown on the front page."""

    @wraps(view)
    def answer(request: HttpRequest, **path: str) -> HttpResponse:
        try:
            return view(request, **path)
        except Refusal as refusal:
            messages.error(request, str(refusal))
            return redirect("home")

    return require_POST(answer)


@_button
def play_bots(request: HttpRequest) -> HttpResponse:
    game = GAMES.get(request.POST.get("game", ""))
    if game is None:
        raise Http404
    level = next((n for n in words.LEVELS if str(n) == request.POST.get("level")), words.USUAL_LEVEL)
    response = _open(request, game, bots=[level] * (game.default_seats - 1))
    request.session["bot_level"] = level
    return response


@_button
def sit(request: HttpRequest, match_id: str) -> HttpResponse:
    wish = JoinSerializer(data={"cut": request.POST.get("cut", "")})
    if not wish.is_valid():
        raise unreadable_request()
    services.join(match_id, _signed_in(request), cut=wish.validated_data["cut"], wait=True)
    return redirect("table", match_id)


@_button
def leave(request: HttpRequest, match_id: str) -> HttpResponse:
    user = _signed_in(request)
    with hiding(match_id, user):
        table = services.leave(match_id, user)
    if (mine := table.player(user.pk)) is None:
        messages.success(request, _("You have left the table."))
    else:
        messages.success(request, _("Table closed.") if mine.creator else _("Invitation declined."))
    return redirect("home")


@require_http_methods(["GET", "HEAD", "POST"])
def new_table(request: HttpRequest) -> HttpResponse:
    asked = request.POST if request.method == "POST" else request.GET
    game = GAMES.get(asked.get("game") or last_terms.game(request.session)) or next(iter(GAMES.values()))
    registered = isinstance(request.user, User) and not request.user.is_guest
    if not registered and (
        asked.get("who", "bots") not in ("bots", "link") or asked.get("opponent") or asked.get("rated")
    ):
        messages.info(
            request, _("For a public or rated table, or to invite by name, create an account or sign in.")
        )
        return redirect_to_login(request.get_full_path(), "account_signup")
    form = TableForm(game, registered, request.POST if request.method == "POST" else None)
    form.prefill(last_terms.beneath(request.GET, request.session, game.key))
    if form.is_valid():
        try:
            if (start := form.starting_state()) and start.outcome:
                raise Refusal("invalid_position", _("In that position the game is already over."))
            if not registered:
                looks.name_guest(request)
            opened = _open(request, game, **form.terms)
        except Refusal as refusal:
            form.refuse(refusal)
        else:
            last_terms.remember(request.session, form)
            return opened
    context = {"form": form, "game": game, "games": GAMES.values(), "registered": registered}
    context["shared"] = last_terms.SHARED
    context["our_rules"] = our_rules.of(request.user.pk, game)
    if state := form.starting_state():
        context |= {"view": state.view(None), "seat": next(iter(state.to_act), 0)}
    return render(request, "lobby/new_table.html", context, status=400 if form.is_bound else 200)


def _open(request: HttpRequest, game: Game, **terms: Any) -> HttpResponse:
    # At a card table the creator joins from the table's page, so that their cut follows the published hash.
    table = services.open_table(
        ensure_player(request), game=game.key, join=not game.dealt, wait=True, **terms
    )
    return redirect("table", table.id)


def _signed_in(request: HttpRequest) -> User:
    if not isinstance(request.user, User):
        raise not_authenticated()
    return request.user
