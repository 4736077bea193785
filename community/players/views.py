from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts import limits, search

from . import online

SHOWN = 30


@require_safe
def players(request: HttpRequest) -> HttpResponse:
    limits.check_visitor("searches", request)
    typed = request.GET.get("q", "").strip()[:100]
    found = search.find(typed, request.user, SHOWN)
    context = {
        "typed": typed,
        "found": found,
        "more": len(found) == SHOWN,
        "online": online.among(found, request.user),
        "programs": online.programs(request.user),
    }
    return render(request, "community/players/players.html", context)
