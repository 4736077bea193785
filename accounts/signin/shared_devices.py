"""Sessions on a device that is not the player's own. They end with the browser, or after idleness.

This module is Django's `SESSION_ENGINE`. The idle limit is the stored session's own expiry, so pages, the
API and sockets all obey it.
"""

import secrets
import time
from datetime import UTC, datetime
from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from accounts.prepared import prepared

IDLE_SECONDS = 30 * 60
TOUCH_SECONDS = 30

MARK = "shared_device"
"""Random for each sign-in. Pages keep what they store in the browser under it."""
WANTED = "shared_device_wanted"
"""The answer on the sign-in form, kept while a second step is awaited."""
_ACTIVE_AT = "active_at"


class SessionStore(db.SessionStore):
    """Its name is part of what signs every stored session, so it must stay Django's."""

    def load(self) -> dict[str, Any]:
        stored = _stored(self.session_key, timezone.now()) if self.session_key else []
        return self.decode(stored[0][0]) if stored else super().load()

    def get_expire_at_browser_close(self) -> bool:
        return MARK in self or super().get_expire_at_browser_close()

    def get_expiry_date(self, **options: Any) -> datetime:
        if MARK in self:
            return datetime.fromtimestamp(self[_ACTIVE_AT] + IDLE_SECONDS, UTC)
        return super().get_expiry_date(**options)


@prepared
def _stored(key: str, now: datetime) -> QuerySet[Any]:
    return Session.objects.filter(pk=key, expire_date__gt=now).values_list("session_data")


def begin(request: HttpRequest) -> None:
    request.session.update({MARK: secrets.token_hex(4), _ACTIVE_AT: time.time()})


def is_shared(request: HttpRequest) -> bool:
    return MARK in request.session


def touch(request: HttpRequest) -> None:
    """Notes that a person, and not a page refreshing itself, has just done something."""
    if is_shared(request) and time.time() - request.session[_ACTIVE_AT] > TOUCH_SECONDS:
        request.session[_ACTIVE_AT] = time.time()


def seconds_left(request: HttpRequest) -> int | None:
    return round(request.session[_ACTIVE_AT] + IDLE_SECONDS - time.time()) if is_shared(request) else None
