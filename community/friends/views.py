from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.models import User
from accounts.players import caller, find_player
from accounts.refusals import Refusal
from accounts.social import blocks, follows

from . import services

DEEDS = {
    "follow": (follows.follow, _("You now follow %(name)s.")),
    "unfollow": (follows.unfollow, _("You no longer follow %(name)s.")),
    "block": (services.block, _("You have blocked %(name)s. They are not told.")),
    "unblock": (blocks.unblock, _("You have unblocked %(name)s.")),
}


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
@never_cache
def friends(request: HttpRequest) -> HttpResponse:
    user = caller(request)
    name = request.POST.get("name", "").strip().removeprefix("@")
    refusal = None
    if request.method == "POST":
        try:
            return _do(request, user, name)
        except Refusal as refused:
            refusal = refused
    context: dict[str, object] = {"friends": services.friends(user), "name": name, "refusal": refusal}
    if request.headers.get("HX-Request"):
        return render(request, "community/friends/list.html", context)
    context["blocked"] = blocks.blocked_by(user)
    return render(
        request, "community/friends/friends.html", context, status=refusal.status if refusal else 200
    )


def _do(request: HttpRequest, user: User, name: str) -> HttpResponse:
    if request.POST.get("deed") not in DEEDS:
        raise Http404
    deed, done = DEEDS[request.POST["deed"]]
    other = find_player(name, user)
    deed(user, other)
    messages.success(request, done % {"name": other.shown_name})
    return redirect("profile", other.username) if "from_profile" in request.POST else redirect("friends")
