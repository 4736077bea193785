"""What every page of a club shares: who is visiting, its tabs, and how a refused button is answered."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.refusals import Refusal
from clubs import access
from clubs.access import Visit

View = Callable[..., HttpResponseBase]


def at_club(view: View) -> View:
    """Gives the view a `Visit` in place of the id. A visitor is asked to sign in, club or no club."""

    @never_cache
    @wraps(view)
    def answer(request: HttpRequest, club_id: int, **path: Any) -> HttpResponseBase:
        try:
            visit = access.visit(club_id, request.user)
        except Refusal:
            if request.user.is_authenticated or "HX-Request" in request.headers:
                raise
            return redirect_to_login(request.get_full_path())
        return view(request, visit, **path)

    return answer


def button(back: str) -> Callable[[Callable[..., HttpResponse | None]], View]:
    """A POST with no form of its own. It ends on the club's page named `back`, with any refusal shown."""

    def decorate(view: Callable[..., HttpResponse | None]) -> View:
        @require_POST
        @at_club
        @wraps(view)
        def answer(request: HttpRequest, visit: Visit, **path: Any) -> HttpResponseBase:
            if not request.user.is_authenticated:
                return redirect_to_login(visit.club.get_absolute_url())
            try:
                response = view(request, visit, **path)
            except Refusal as refusal:
                messages.error(request, str(refusal))
                response = None
            return response or redirect(back, visit.club.pk)

        return answer

    return decorate


def page(
    request: HttpRequest, visit: Visit, template: str, status: int = 200, **context: Any
) -> HttpResponse:
    return render(
        request, f"clubs/{template}.html", {"visit": visit, "club": visit.club, **context}, status=status
    )


def posted(request: HttpRequest) -> Any:
    return request.POST if request.method == "POST" else None
