from django.utils.translation import gettext as _
from knox import auth as knox
from knox.models import AuthToken
from rest_framework import authentication, exceptions
from rest_framework.request import Request

from accounts import preferences, tokens
from accounts.models import User
from accounts.refusals import Refusal


class TokenAuthentication(knox.TokenAuthentication):
    """Knox's header, with the look-up that sockets use too: one query, and any bytes are safe."""

    def authenticate_credentials(self, token: bytes) -> tuple[User, AuthToken]:
        found = tokens.find_token(token.decode("latin-1"))
        if found is None:
            raise exceptions.AuthenticationFailed
        preferences.activate(found.user)
        return found.user, found


class SessionAuthentication(authentication.SessionAuthentication):
    def enforce_csrf(self, request: Request) -> None:
        try:
            super().enforce_csrf(request)
        except exceptions.PermissionDenied as error:
            detail = _("The CSRF token is missing or out of date. Reload the page and try again.")
            raise Refusal("csrf_failed", detail, 403) from error
