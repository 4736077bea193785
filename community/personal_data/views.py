from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_GET

from accounts import limits
from accounts.models import User
from accounts.players import caller
from matches.history.streaming import stream
from matches.models import Seat

from .archive import archive
from .deletion import delete_account, objections
from .forms import DeletionForm


@login_required
@sensitive_post_parameters("password")
def personal_data(request: HttpRequest) -> HttpResponse:
    user = caller(request)
    form = DeletionForm(user, request.POST if request.method == "POST" else None)
    if form.is_valid():
        for check in objections:
            check(user)
        delete_account(user)
        logout(request)
        messages.success(request, _("Your account has been deleted."))
        return redirect("/")
    running = Seat.objects.filter(user=user, active=True).count()
    return render(request, "community/personal_data/page.html", {"form": form, "running": running})


@login_required
@require_GET
def download(request: HttpRequest) -> HttpResponseBase:
    return archive_of(request, caller(request))


def archive_of(request: HttpRequest, user: User) -> HttpResponseBase:
    limits.check("exports", user.pk)
    return stream(request, archive(user), f"mesa-aberta-{user.username}.zip", "application/zip")
