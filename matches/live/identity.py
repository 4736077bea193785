"""Who is on a socket: a token's owner, a session's user from our own pages, or nobody."""

from dataclasses import dataclass
from importlib import import_module
from io import BytesIO
from typing import Any

from django.conf import settings
from django.contrib import auth
from django.core.exceptions import DisallowedHost
from django.core.handlers.asgi import ASGIRequest
from django.utils.translation import get_language_from_request
from django.utils.translation import gettext_lazy as _

from accounts import entry, limits
from accounts.refusals import Refusal, invalid_token, not_authenticated
from accounts.tokens import find_token


@dataclass(frozen=True, slots=True)
class Identity:
    language: str
    address: str = ""
    user_id: int | None = None
    session_key: str | None = None
    digest: str | None = None
    seal: str | None = None
    """What a session was signed with. A new password or a ban changes it."""
    pupil: bool = False

    def ended_by(self, session_key: str | None, digest: str | None) -> bool:
        if session_key:
            return session_key == self.session_key
        return digest is None or digest == self.digest


def identify(scope: dict[str, Any]) -> Identity:
    identity, user = _identify(scope)
    if entry.keeps_out(user):
        raise not_authenticated()
    return identity


def _identify(scope: dict[str, Any]) -> tuple[Identity, object]:
    scheme = "https" if scope.get("scheme") == "wss" else "http"
    request = ASGIRequest({**scope, "method": "GET", "scheme": scheme}, BytesIO())
    language, address = get_language_from_request(request), limits.client_address(request)
    limits.check("connections", address)
    if header := request.headers.get("Authorization"):
        kind, _space, key = header.partition(" ")
        token = find_token(key.strip()) if kind.lower() == "token" else None
        if token is None:
            raise invalid_token()
        return Identity(
            token.user.language or language,
            address,
            token.user_id,
            digest=token.digest,
            pupil=token.user.is_pupil,
        ), token.user
    session_key = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
    if not session_key:
        return Identity(language, address), None
    if not _from_our_pages(request):
        raise Refusal("forbidden_origin", _("This connection did not come from this site’s pages."), 403)
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(session_key)
    user = auth.get_user(request)
    if not user.is_authenticated:
        return Identity(language, address), None
    return Identity(
        user.language or language,
        address,
        user.pk,
        session_key=session_key,
        seal=user.get_session_auth_hash(),
        pupil=user.is_pupil,
    ), user


def _from_our_pages(request: ASGIRequest) -> bool:
    """A browser sends its cookie from any site, so the origin must be ours to the scheme and port."""
    try:
        own = f"{request.scheme}://{request.get_host()}"
    except DisallowedHost:
        return False
    return request.headers.get("Origin") in (own, *settings.CSRF_TRUSTED_ORIGINS)
