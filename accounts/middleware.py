import logging
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import FieldDoesNotExist
from django.db import DataError, InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin
from django.views.defaults import bad_request

from . import guests, preferences
from .models import User
from .refusals import Refusal, of_a_lost_race, refused_page

logger = logging.getLogger(__name__)


class PlayerMiddleware(MiddlewareMixin):
    """Fits each request to the player who makes it. It comes after authentication and CSRF."""

    def process_request(self, request: HttpRequest) -> None:
        timezone.deactivate()
        if settings.SESSION_COOKIE_NAME not in request.COOKIES:
            return
        # While storage is down, it is for the view to say so in its own format.
        with suppress(OperationalError, InterfaceError):
            if isinstance(request.user, User):
                guests.note_visit(request.user)
                preferences.note_browser(request.user, request)
                preferences.activate(request.user)
                request.LANGUAGE_CODE = request.user.language or request.LANGUAGE_CODE

    def process_view(self, request: HttpRequest, view: Any, args: Any, kwargs: Any) -> None:
        route = (request.resolver_match and request.resolver_match.url_name) or ""
        if route == "set_language":
            _remember_language(request)
        elif route.startswith(("account_", "mfa_")) and route != "account_logout":
            _set_guest_aside(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if refusal := error if isinstance(error, Refusal) else of_a_lost_race(error):
            return refused_page(request, refusal)
        # Django's admin puts ids and filters into its queries unchecked.
        in_admin = request.resolver_match and request.resolver_match.app_name == "admin"
        if in_admin and isinstance(error, DataError | FieldDoesNotExist | OverflowError | ValueError):
            logger.warning("The admin could not read a request", exc_info=error)
            return bad_request(request, error)
        return None


def _remember_language(request: HttpRequest) -> None:
    """Django's switch sets a cookie, which the saved preference would overrule."""
    language = request.POST.get("language")
    if isinstance(request.user, User) and language in dict(settings.LANGUAGES):
        User.objects.filter(pk=request.user.pk).update(language=language)


def _set_guest_aside(request: HttpRequest) -> None:
    """To the account pages a guest is signed out: they may sign up or in, and manage nothing."""
    if isinstance(request.user, User) and request.user.is_guest:
        request.guest = request.user  # type: ignore[attr-defined]
        request.user = AnonymousUser()
