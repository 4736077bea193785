"""API tokens. Knox stores only their digests, so a key is seen once, when it is made."""

from django.conf import settings
from django.utils.translation import gettext as _
from knox.crypto import hash_token
from knox.models import AuthToken

from . import revocation
from .models import User
from .refusals import Refusal


def issue(user: User) -> str:
    """A new key, good until it is revoked."""
    if user.is_guest:
        raise Refusal("guest", _("Create an account first."), 403)
    # A program that asks for a token on every run must not lock its owner out, so the oldest give way.
    for old in AuthToken.objects.filter(user=user).order_by("-created")[settings.TOKENS_PER_USER - 1 :]:
        revoke(old)
    return AuthToken.objects.create(user, expiry=None)[1]


def find_token(key: str) -> AuthToken | None:
    """The live token with this key; its `user` is loaded, and its `digest` names it in revocations."""
    if not (key.isascii() and key.isalnum()):
        return None
    tokens = AuthToken.objects.select_related("user")
    return tokens.filter(digest=hash_token(key), user__is_active=True).first()


def revoke(token: AuthToken) -> None:
    AuthToken.objects.filter(digest=token.digest).delete()
    revocation.announce(token.user_id, digest=token.digest)
