"""Notices by Web Push: encrypted for the device (RFC 8291), and signed with the site's key (RFC 8292)."""

import json
import ssl
import time
from contextlib import closing
from datetime import timedelta
from email.utils import parseaddr
from functools import cache, partial
from http import HTTPStatus
from http.client import HTTPException, HTTPSConnection

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.utils.crypto import salted_hmac
from django.utils.http import parse_http_date_safe, urlsafe_base64_decode, urlsafe_base64_encode
from py_vapid import Vapid

from matches.core.clocks import DAY, LIVE

from . import devices, outbox, words
from .models import Delivery, Device, Notice

TIMEOUT_SECONDS = 10
SIGNATURE_SECONDS = 12 * 3600
RENEW_SECONDS = 6 * 3600
"""Apple asks that a signature be made at most once an hour."""
LIVE_NEWS_SECONDS = 600
REFUSALS = (HTTPStatus.BAD_REQUEST, HTTPStatus.FORBIDDEN, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)

_signatures: dict[tuple[str, ...], tuple[float, dict[str, str]]] = {}


def public_key() -> str:
    """What a browser subscribes with."""
    point = _private_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_base64_encode(point)


def due() -> list[int]:
    waiting = outbox.due().exclude(device=None).order_by("due_at")
    return list(waiting.values_list("pk", flat=True)[: outbox.BATCH])


def deliver(delivery_id: int) -> None:
    delivery = Delivery.objects.filter(pk=delivery_id)
    if device := Device.objects.filter(pk__in=delivery.values("device")).select_related("user").first():
        outbox.deliver(delivery, partial(_send, device))


def _send(device: Device, notices: list[Notice]) -> None:
    place = devices.locate(device.endpoint)  # The setting may have changed since it subscribed.
    if place is None:
        return
    host, path = place
    with words.as_read_by(device.user):
        messages = words.messages(notices)
    for message in messages:
        status, retry_after = _post(host, path, _encrypted(device, message), _headers(host, message.notice))
        if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            device.delete()
        elif status in REFUSALS:
            raise outbox.Refused(f"{host} answered {status}")
        elif not HTTPStatus.OK <= status < HTTPStatus.MULTIPLE_CHOICES:
            raise outbox.NotSent(f"{host} answered {status}", wait=_wait(retry_after))


def _wait(retry_after: str) -> timedelta:
    """The header gives seconds or a date."""
    if retry_after.strip().isdecimal():
        return timedelta(seconds=min(float(retry_after), outbox.LONGEST_WAIT.total_seconds()))
    return timedelta(seconds=(parse_http_date_safe(retry_after) or 0) - time.time())


def _encrypted(device: Device, message: words.Message) -> bytes:
    notice = message.notice
    payload = {
        "title": message.title,
        "body": message.body,
        "url": notice.get_absolute_url(),
        "tag": notice.match_id or "account",
    }
    return http_ece.encrypt(
        json.dumps(payload, ensure_ascii=False).encode(),
        private_key=ec.generate_private_key(ec.SECP256R1()),
        dh=urlsafe_base64_decode(device.p256dh),
        auth_secret=urlsafe_base64_decode(device.auth),
    )


def _signature(host: str) -> dict[str, str]:
    """The header that proves who is sending. One is kept for each push service."""
    public = settings.SITE_URL.startswith("https://")
    contact = settings.SITE_URL if public else f"mailto:{parseaddr(settings.DEFAULT_FROM_EMAIL)[1]}"
    now, key = time.time(), (host, contact, settings.SECRET_KEY)
    made_at, header = _signatures.get(key, (0, {}))
    if not made_at <= now < made_at + RENEW_SECONDS:
        claims = {"aud": f"https://{host}", "sub": contact, "exp": int(now) + SIGNATURE_SECONDS}
        header = Vapid(_private_key(), {"no-strict": True}).sign(claims)
        _signatures[key] = now, header
    return header


def _headers(host: str, notice: Notice) -> dict[str, str]:
    live = notice.match is not None and notice.match.pace == LIVE
    # A match's newest notice replaces one that still waits for a phone. Its id is a secret link.
    topic = salted_hmac("notices.topic", f"{notice.user_id}:{notice.match_id}").hexdigest()[:32]
    return {
        **_signature(host),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(LIVE_NEWS_SECONDS if live else 3 * DAY),
        "Urgency": "high" if live else "normal",
        "Topic": topic,
    }


def _post(host: str, path: str, body: bytes, headers: dict[str, str]) -> tuple[int, str]:
    """The status and any Retry-After. http.client follows no redirect, so it ends at the checked host."""
    try:
        with closing(HTTPSConnection(host, timeout=TIMEOUT_SECONDS, context=tls())) as connection:
            connection.request("POST", path, body, headers)
            response = connection.getresponse()
            return response.status, response.getheader("Retry-After", "")
    except (OSError, HTTPException) as error:
        raise outbox.NotSent(f"{host} gave {type(error).__name__}") from None


@cache
def tls() -> ssl.SSLContext:
    return ssl.create_default_context()


def _private_key() -> ec.EllipticCurvePrivateKey:
    """Derived from the secret key, so every process has the same, and there is nothing more to back up."""
    digest = salted_hmac("notices.vapid", "", algorithm="sha256").digest()
    return ec.derive_private_key(int.from_bytes(digest) >> 1, ec.SECP256R1())  # 255 bits fit the curve
