"""Guests: people who play before they have an account."""

from datetime import datetime, timedelta

from django.conf import settings
from django.contrib.auth import login
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from rest_framework.request import Request

from . import entry, limits, names
from .models import User

IDLE_AFTER = timedelta(days=30)


def ensure_player(request: HttpRequest | Request) -> User:
    """The signed-in user, or else a new guest, who is signed in."""
    if isinstance(request.user, User):
        return request.user
    entry.check_guests()
    http_request = request._request if isinstance(request, Request) else request
    limits.check("guests", limits.client_address(http_request))
    csrf_secret = http_request.META.get("CSRF_COOKIE")
    with transaction.atomic():  # one commit, rather than three
        guest = _create_guest()
        login(http_request, guest, backend=settings.AUTHENTICATION_BACKENDS[0])
    if csrf_secret:  # Nobody asked to sign in, so the forms behind Back and in other tabs must go on working.
        http_request.META["CSRF_COOKIE"] = csrf_secret
    request.user = guest
    return guest


def note_visit(user: User) -> None:
    """Keeps `last_seen` true, at one write a day."""
    today = timezone.localdate()
    if user.last_seen < today:
        User.objects.filter(pk=user.pk).update(last_seen=today)


def idle_guests(now: datetime) -> QuerySet[User]:
    return User.objects.filter(is_guest=True, last_seen__lt=timezone.localdate(now) - IDLE_AFTER)


def _create_guest(tries: int = 20) -> User:
    try:
        with transaction.atomic():
            return User.objects.create_user(names.for_guest(), is_guest=True)
    except IntegrityError:
        if tries == 1:
            raise
        return _create_guest(tries - 1)
