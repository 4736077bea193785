"""The operator's switches: who may sign up, whether there are guests, and whether visitors see anything."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from . import tokens
from .models import User
from .refusals import Refusal, not_authenticated

invitations: list[Callable[[str], object]] = []
"""Each says whether a code is an invitation to sign up. `config/listeners.py` fills this list."""

_HELD = "invitation"
# What a visitor needs in order to come in, besides the pages named `account_…` and `mfa_…`.
_DOORS = {
    *("api_token", "api_users", "card", "club_invitation", "not_me", "privacy", "unsubscribe"),
    *("favicon", "manifest", "offline", "service_worker", "set_language"),
}


def hold_invitation(request: HttpRequest, code: str) -> None:
    """Keeps the code of a link that a visitor has opened, for the sign-up page."""
    if settings.SIGN_UP == "invitation":
        request.session[_HELD] = code


def sign_up_refusal(request: HttpRequest, code: str = "") -> Refusal | None:
    if settings.SIGN_UP == "open":
        return None
    if settings.SIGN_UP == "closed":
        return Refusal(
            "sign_up_closed", _("This site takes no new accounts. Ask whoever runs it for one."), 403
        )
    code = code or request.session.get(_HELD, "")
    if code and any(invites(code) for invites in invitations):
        return None
    detail = _("This site takes new accounts only by invitation. Ask a member for their club’s link.")
    return Refusal("invitation_required", detail, 403)


def check_guests() -> None:
    if not settings.GUESTS:
        raise Refusal("account_required", _("This site has no guests. Sign in to play."), 403)


def keeps_out(user: object) -> bool:
    """Whether the site is private, and this is not someone with an account."""
    return settings.PRIVATE_SITE and not (isinstance(user, User) and not user.is_guest)


def switches(request: HttpRequest) -> dict[str, Any]:
    """For templates, which offer no door that is shut."""
    return {"guests_allowed": settings.GUESTS, "sign_up_refusal": lambda: sign_up_refusal(request)}


class PrivateSiteMiddleware(MiddlewareMixin):
    """Shuts every route of a private site to visitors, except the ways in."""

    def __init__(self, get_response: Any) -> None:
        if not settings.PRIVATE_SITE:
            raise MiddlewareNotUsed
        super().__init__(get_response)

    def process_view(self, request: HttpRequest, view: Any, args: Any, kwargs: Any) -> HttpResponse | None:
        route = (request.resolver_match and request.resolver_match.url_name) or ""
        if route in _DOORS or route.startswith(("account_", "mfa_")):
            return None
        if not request.path.startswith("/api/"):
            return redirect_to_login(request.get_full_path()) if keeps_out(request.user) else None
        kind, _space, key = request.headers.get("Authorization", "").partition(" ")
        token = tokens.find_token(key.strip()) if kind.lower() == "token" else None
        if keeps_out(token.user if token else request.user):
            return JsonResponse(
                not_authenticated().as_json(), status=401, headers={"WWW-Authenticate": "Token"}
            )
        return None
