from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.engines import GAMES
from games.notation import MAX_BYTES, NOTATIONS
from matches.play.shortcuts import table_or_404

from .exports import as_notation


@require_safe
def import_page(request: HttpRequest) -> HttpResponse:
    return _page(request)


@require_safe
def analyse_page(request: HttpRequest, match_id: str) -> HttpResponse:
    """The import page, with the match's own export already pasted."""
    table = table_or_404(match_id, request.user)
    if not table.over or table.game.key not in NOTATIONS:
        return redirect("table", match_id)
    return _page(request, match_id=match_id, text=as_notation(table), seat=table.seat_of(request.user.pk))


def _page(request: HttpRequest, **context: object) -> HttpResponse:
    games = {key: {"name": _(GAMES[key].name), "script": static(f"js/games/{key}.js")} for key in NOTATIONS}
    styles = [static(f"css/games/{key}.css") for key in NOTATIONS]
    return render(
        request,
        "study/files/import.html",
        {"games": games, "styles": styles, "max_bytes": MAX_BYTES, **context},
    )
