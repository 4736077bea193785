from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import User
from games.engines import GAMES
from matches.play.words import USUAL_LEVEL

from . import pools


@require_safe
@never_cache
def seeking(request: HttpRequest, game_key: str, clock_name: str) -> HttpResponse:
    """The page's script does the seeking, so that it ends when the page is closed."""
    game = GAMES.get(game_key)
    clock = pools.offered(game).get(clock_name) if game else None
    if game is None or clock is None:
        raise Http404
    if not isinstance(request.user, User) or request.user.is_guest:
        messages.info(request, _("Create an account to play rated matches."))
        return redirect_to_login(request.get_full_path(), "account_signup")
    bots = [request.session.get("bot_level", USUAL_LEVEL)] * (game.default_seats - 1)
    data = {
        "seek": {"game": game.key, "clock": clock},
        "botTable": {"bots": bots, "join": not game.dealt},
        "seats": game.default_seats,
        "csrf": get_token(request),
    }
    rules = next(iter(game.rule_sets.values()))
    return render(
        request, "lobby/pairing/seeking.html", {"game": game, "rules": rules, "clock": clock, "data": data}
    )
