from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.engines import GAMES


@require_safe
def watch(request: HttpRequest) -> HttpResponse:
    context = {"games": GAMES.values(), "chosen": GAMES.get(request.GET.get("game", ""))}
    return render(request, "watching/watch.html", context)
