from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.engines import GAMES
from games.notation import MAX_BYTES, NOTATIONS
from matches.correspondence.plans import lines as plans
from matches.models import Status
from matches.play.shortcuts import table_or_404

from .exports import as_notation


@require_safe
def import_page(request: HttpRequest) -> HttpResponse:
    return _page(request)


@require_safe
def analyse_page(request: HttpRequest, match_id: str) -> HttpResponse:
    """The import page, with the match's own export already pasted.

    While a correspondence game runs its players get the board too, without the engine.
    """
    table = table_or_404(match_id, request.user)
    seat = table.seat_of(request.user.pk)
    planning = seat is not None and table.status == Status.PLAYING and plans.allowed(table)
    if not (table.over or planning) or table.game.key not in NOTATIONS:
        return redirect("table", match_id)
    analysed = {"id": table.id, "seq": table.seq, "seat": seat, "running": not table.over}
    return _page(request, match_id=match_id, text=as_notation(table), seat=seat, analysed=analysed)


def _page(request: HttpRequest, **context: object) -> HttpResponse:
    games = {key: {"name": _(GAMES[key].name), "script": static(f"js/games/{key}.js")} for key in NOTATIONS}
    styles = [static(f"css/games/{key}.css") for key in NOTATIONS]
    return render(
        request,
        "study/files/import.html",
        {"games": games, "styles": styles, "max_bytes": MAX_BYTES, **context},
    )
