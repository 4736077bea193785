"""Push subscriptions. An endpoint is an address that a user gives us to call, so only known ones pass."""

import re
from fnmatch import fnmatchcase

from allauth.core import context
from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings
from django.http import HttpRequest
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Refusal

from .models import Device

PER_USER = 10
SESSION_KEY = "push_device"
# Narrower than any URL parser, so that no two could disagree on the host.
_ENDPOINT = re.compile(r"https://([a-z0-9-]+(?:\.[a-z0-9-]+)*(?::[0-9]{1,5})?)(/[!-~]*)")


def locate(endpoint: str) -> tuple[str, str] | None:
    """The host and path of an endpoint, if it is at one of `settings.PUSH_SERVICES`."""
    parts = _ENDPOINT.fullmatch(endpoint)
    if parts and any(fnmatchcase(parts[1], service) for service in settings.PUSH_SERVICES):
        return parts[1], parts[2]
    return None


def subscribe(user: User, endpoint: str, p256dh: str, auth: str) -> Device:
    if locate(endpoint) is None:
        raise Refusal("unknown_push_service", _("This site does not send to this browser’s push service."))
    keys = _checked_keys(p256dh, auth)
    # A browser that changes hands must not get what was queued for its last player.
    Device.objects.filter(endpoint=endpoint).exclude(user=user).delete()
    device, _new = Device.objects.update_or_create(endpoint=endpoint, defaults={"user": user, **keys})
    surplus = user.devices.order_by("-subscribed_at", "-pk").values_list("pk", flat=True)[PER_USER:]
    Device.objects.filter(pk__in=list(surplus)).delete()
    return device


def of_this_browser(request: HttpRequest) -> Device | None:
    device_id = request.session.get(SESSION_KEY)
    return Device.objects.filter(pk=device_id, user=request.user.pk).first() if device_id else None


def forget_this_browser(request: HttpRequest, **_signal: object) -> None:
    """Whoever signs out of a shared phone leaves no notices on it."""
    if device := of_this_browser(request):
        device.delete()


def forget_other_browsers(instance: User, created: bool, **_signal: object) -> None:
    """A new password signs them out, whoever sets it, and a notice may carry a private table's link."""
    if instance.has_new_password and not created:
        here = context.request.session.get(SESSION_KEY, 0) if context.request else 0
        instance.devices.exclude(pk=here).delete()


def _checked_keys(p256dh: str, auth: str) -> dict[str, str]:
    try:
        point, secret = urlsafe_base64_decode(p256dh), urlsafe_base64_decode(auth)
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        point = secret = b""
    if (len(point), len(secret)) != (65, 16):
        raise Refusal("invalid_push_keys", _("These are not the keys of a push subscription."))
    return {"p256dh": urlsafe_base64_encode(point), "auth": urlsafe_base64_encode(secret)}
