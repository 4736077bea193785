import logging
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import FieldDoesNotExist
from django.db import DataError, InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin
from django.views.defaults import bad_request

from . import guests, preferences
from .models import User
from .refusals import Refusal, managed_by_teacher, of_a_lost_race, refused_page
from .signin import shared_devices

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
                if "text/html" in request.headers.get("Accept", ""):  # a page, and not a part of one
                    shared_devices.touch(request)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        user = getattr(request, "_cached_user", None)  # only if the session has been read already
        if isinstance(user, User) and shared_devices.is_shared(request):
            add_never_cache_headers(response)  # Back must show the next person nothing.
        return response

    def process_view(self, request: HttpRequest, view: Any, args: Any, kwargs: Any) -> HttpResponse | None:
        route = (request.resolver_match and request.resolver_match.url_name) or ""
        if _is_for_adults(route) and isinstance(request.user, User) and request.user.is_pupil:
            return self.process_exception(request, managed_by_teacher())
        if route == "set_language":
            _remember_language(request)
        elif route.startswith(("account_", "mfa_")) and route != "account_logout":
            _set_guest_aside(request)
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if refusal := error if isinstance(error, Refusal) else of_a_lost_race(error):
            return refused_page(request, refusal)
        # Django's admin puts ids and filters into its queries unchecked.
        in_admin = request.resolver_match and request.resolver_match.app_name == "admin"
        if in_admin and isinstance(error, DataError | FieldDoesNotExist | OverflowError | ValueError):
            logger.warning("The admin could not read a request", exc_info=error)
            return bad_request(request, error)
        return None


def _is_for_adults(route: str) -> bool:
    """The pages that change how an account is reached or protected, or delete it."""
    if route in ("account_login", "account_logout", "account_cancel_login"):
        return False
    own_pages = ("account", "api_tokens", "revoke_token", "personal_data", "privacy_choices")
    return route in own_pages or route.startswith(("account_", "mfa_"))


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
