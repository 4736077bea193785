"""Named rate limits. The table is `settings.LIMITS`; the counts live in Django's cache."""

import hashlib
import ipaddress
import math
import time

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from .refusals import Refusal


def check(name: str, key: object) -> None:
    """Counts one use of the limit by `key` (a user's id, an address), and refuses those past it."""
    allowed, seconds = settings.LIMITS[name]
    if not settings.RATE_LIMITS:
        return
    window, elapsed = divmod(time.time(), seconds)
    who = hashlib.sha256(ascii(key).encode()).hexdigest()[:32]
    if _count(f"limit:{name}:{who}:{window:.0f}", seconds) > allowed:
        raise too_many(math.ceil(seconds - elapsed))


def check_visitor(name: str, request: HttpRequest) -> None:
    """For what needs no account: counted by user, or else by address."""
    check(name, request.user.pk or client_address(request))


def too_many(wait: int | None = None) -> Refusal:
    if wait is None:
        return Refusal("rate_limited", _("Too many tries. Wait a few minutes and try again."), 429)
    minutes = math.ceil(wait / 60)
    detail = ngettext(
        "Too many tries. Try again in %(n)d minute.", "Too many tries. Try again in %(n)d minutes.", minutes
    )
    return Refusal("rate_limited", detail % {"n": minutes}, 429, retry_after=wait)


def client_address(request: HttpRequest) -> str:
    """Who is asking. Headers are never read here: the server sets the address behind a trusted proxy."""
    return household(request.META.get("REMOTE_ADDR", ""))


def household(peer: str) -> str:
    try:
        address = ipaddress.ip_address(peer)
    except ValueError:
        return peer
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    # One household holds a whole IPv6 /64.
    return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))


def _count(counter: str, seconds: int) -> int:
    if cache.add(counter, 1, seconds):
        return 1
    try:
        return cache.incr(counter)
    except ValueError:  # It expired between the two calls.
        return 1
