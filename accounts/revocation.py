"""Tells whoever holds a connection open that its credentials have ended."""

from collections.abc import Callable

from django.db import transaction
from knox.models import AuthToken

from .models import User

# (user id, session key, token digest). With neither a key nor a digest, it is everything of that user's.
Listener = Callable[[int, str | None, str | None], None]

_listeners: list[Listener] = []


def on_revoked(listener: Listener) -> Listener:
    """Subscribes. The listener is called after the commit, in the thread that made the change."""
    if listener not in _listeners:
        _listeners.append(listener)
    return listener


def announce(user_id: int, *, session_key: str | None = None, digest: str | None = None) -> None:
    for listener in _listeners:

        def tell(listener: Listener = listener) -> None:
            listener(user_id, session_key, digest)

        transaction.on_commit(tell, robust=True)


def revoke_everything(user: User) -> None:
    AuthToken.objects.filter(user=user).delete()
    announce(user.pk)
