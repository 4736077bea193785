from collections.abc import Callable
from functools import wraps
from typing import Any

from allauth.account.decorators import reauthentication_required
from allauth.account.models import EmailAddress
from allauth.mfa.utils import is_mfa_enabled
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from knox.models import AuthToken

from . import looks, programs, tokens
from .forms import PreferencesForm
from .models import User
from .once import repeatable
from .players import caller
from .refusals import Refusal


def registered_required(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Like `login_required`, but a guest is sent to sign up, and comes back afterwards."""

    @login_required
    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if caller(request).is_guest:
            return redirect_to_login(request.get_full_path(), "account_signup")
        return view(request, *args, **kwargs)

    return guarded


@login_required
def preferences(request: HttpRequest) -> HttpResponse:
    # A copy: a refused form must not dress this page in its values.
    user = User.objects.get(pk=caller(request).pk)
    form = PreferencesForm(request.POST if request.method == "POST" else None, instance=user)
    if not form.is_valid():
        return render(request, "accounts/preferences.html", {"form": form, "address": _address(user)})
    form.save()
    try:
        looks.change(user, nickname=request.POST.get("nickname"), face=request.POST.get("face"))
    except Refusal as refusal:
        messages.error(request, str(refusal))
    response = redirect("preferences")
    if user.language:
        response.set_cookie(
            settings.LANGUAGE_COOKIE_NAME,
            user.language,
            settings.LANGUAGE_COOKIE_AGE,
            secure=settings.LANGUAGE_COOKIE_SECURE,
            samesite="Lax",
        )
    else:
        response.delete_cookie(settings.LANGUAGE_COOKIE_NAME)
        request.COOKIES.pop(settings.LANGUAGE_COOKIE_NAME, None)
    with translation.override(user.language or translation.get_language_from_request(request)):
        messages.success(request, _("Preferences saved."))
    return response


@registered_required
def account(request: HttpRequest) -> HttpResponse:
    user = caller(request)
    details = {"address": _address(user), "two_steps": is_mfa_enabled(user)}
    return render(request, "accounts/account.html", details)


@never_cache
@registered_required
@reauthentication_required(allow_get=True)
def api_tokens(request: HttpRequest) -> HttpResponse:
    user = caller(request)
    key = tokens.issue(user) if request.method == "POST" else None
    held = AuthToken.objects.filter(user=user).order_by("-created")
    # The tab is named, since a request resumed after the password check has no resolved route.
    return repeatable(
        render(request, "accounts/tokens.html", {"tab": "api_tokens", "key": key, "tokens": held})
    )


@require_POST
@registered_required
def revoke_token(request: HttpRequest, start: str) -> HttpResponse:
    for token in AuthToken.objects.filter(user=request.user, token_key=start):
        tokens.revoke(token)
        messages.success(request, _("Token revoked."))
    return redirect("api_tokens")


@registered_required
@reauthentication_required(allow_get=True)
def declare_program(request: HttpRequest) -> HttpResponse:
    if "understood" in request.POST:
        programs.declare(caller(request))
        return redirect("declare_program")
    return render(request, "accounts/program.html")


def _address(user: User) -> EmailAddress | None:
    return EmailAddress.objects.filter(user=user).order_by("-verified", "-primary").first()
