"""Sessions on a device that is not the player's own. They end with the browser, or after idleness.

This module is Django's `SESSION_ENGINE`. The idle limit is the stored session's own expiry, so pages, the
API and sockets all obey it.
"""

import secrets
import time
from datetime import UTC, datetime
from typing import Any

from django.contrib.sessions.backends import db
from django.http import HttpRequest

IDLE_SECONDS = 30 * 60
TOUCH_SECONDS = 30

MARK = "shared_device"
"""Random for each sign-in. Pages keep what they store in the browser under it."""
WANTED = "shared_device_wanted"
"""The answer on the sign-in form, kept while a second step is awaited."""
_ACTIVE_AT = "active_at"


class SessionStore(db.SessionStore):
    """Its name is part of what signs every stored session, so it must stay Django's."""

    def get_expire_at_browser_close(self) -> bool:
        return MARK in self or super().get_expire_at_browser_close()

    def get_expiry_date(self, **options: Any) -> datetime:
        if MARK in self:
            return datetime.fromtimestamp(self[_ACTIVE_AT] + IDLE_SECONDS, UTC)
        return super().get_expiry_date(**options)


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
