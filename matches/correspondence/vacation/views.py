from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.models import User
from accounts.players import caller
from matches.play import words

from . import allowance, services


@require_safe
@never_cache
@login_required
def vacation(request: HttpRequest) -> HttpResponse:
    user = caller(request)
    left = allowance.left(user.pk, timezone.now())
    context = {
        "vacation": services.current(user.pk),
        "left": left,
        "left_in_words": words.time_left(left),
        "yearly": allowance.YEARLY,
    }
    return render(request, "correspondence/vacation/page.html", context)


@require_POST
@login_required
def start(request: HttpRequest) -> HttpResponse:
    services.start(caller(request))
    return redirect("vacation")


@require_POST
@login_required
def end(request: HttpRequest) -> HttpResponse:
    services.end(caller(request))
    messages.success(request, _("Welcome back! Your clocks are running again."))
    return redirect("home")


@require_POST
@login_required
def auto(request: HttpRequest) -> HttpResponse:
    User.objects.filter(pk=caller(request).pk).update(auto_vacation="on" in request.POST)
    messages.success(request, _("Preferences saved."))
    return redirect("vacation")
