"""The addresses that leave the site on paper: a club's link and a pupil's card, and their QR codes."""

import qrcode
from django.http import HttpRequest
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe
from qrcode.image.svg import SvgPathFillImage

from matches.play.shortcuts import public_address

from .models import Club


def join_address(request: HttpRequest, club: Club) -> str:
    return public_address(request, reverse("club_invitation", args=[club.join_code]))


def card_address(request: HttpRequest, key: str) -> str:
    """The key comes after the `#`, which a browser never sends, so no proxy's log can hold it."""
    return f"{public_address(request, reverse('card'))}#{key}"


def card_door(request: HttpRequest) -> str:
    """The sign-in page's address, as short as a child can type it."""
    return public_address(request, reverse("card")).partition("://")[2].rstrip("/")


def qr_code(address: str) -> SafeString:
    """An `<svg>` to put in a page. Choosing the best mask would take eight times as long."""
    code = qrcode.QRCode(mask_pattern=0, image_factory=SvgPathFillImage)
    code.add_data(address)
    svg = code.make_image().to_string(encoding="unicode")
    return mark_safe(svg.replace(' id="qr-path"', ""))
