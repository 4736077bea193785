"""Notices by e-mail. All that is due for one player goes in one message, which is all that a digest is."""

import smtplib
from email.utils import make_msgid
from functools import partial
from urllib.parse import urlsplit

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core import signing
from django.core.mail import EmailMultiAlternatives
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import ngettext

from accounts.models import User

from . import outbox, words
from .models import Delivery, Notice

_SALT = "notices.unsubscribe"


def address(user: User) -> str | None:
    """Where this player's notices go, if they want them and have confirmed an address."""
    if user.mail_notices == User.MailNotices.NEVER:
        return None
    verified = EmailAddress.objects.filter(user=user, verified=True)
    return verified.order_by("-primary").values_list("email", flat=True).first()


def due() -> list[int]:
    """The players who have mail waiting."""
    waiting = outbox.due().filter(device=None).order_by("due_at").values_list("user", flat=True)
    return list(dict.fromkeys(waiting[: outbox.BATCH]))


def deliver(user_id: int) -> None:
    outbox.deliver(Delivery.objects.filter(user=user_id, device=None), partial(_send, user_id))


def unsubscribe_url(user: User) -> str:
    token = signing.Signer(salt=_SALT, sep=".").sign(str(user.pk))
    return settings.SITE_URL + reverse("unsubscribe", args=[token])


def subscriber(token: str) -> User | None:
    try:
        return User.objects.filter(pk=signing.Signer(salt=_SALT, sep=".").unsign(token)).first()
    except signing.BadSignature:
        return None


def _send(user_id: int, notices: list[Notice]) -> None:
    user = User.objects.get(pk=user_id)
    to = address(user)
    with words.as_read_by(user):
        if not (to and (messages := words.messages(notices))):
            return
        letter = _compose(user, to, messages)
    try:
        letter.send()
    except smtplib.SMTPRecipientsRefused as error:
        codes = [code for code, _text in error.recipients.values()]
        raise _failure("refused the recipient with", codes[0]) from None
    except smtplib.SMTPResponseException as error:
        raise _failure("answered", error.smtp_code) from None
    except OSError as error:
        raise outbox.NotSent(f"the mail server gave {type(error).__name__}") from None


def _failure(what: str, code: int) -> outbox.NotSent:
    kind = outbox.Refused if 500 <= code < 600 else outbox.NotSent
    return kind(f"the mail server {what} {code}")


def _compose(user: User, to: str, messages: list[words.Message]) -> EmailMultiAlternatives:
    count, unsubscribe = len(messages), unsubscribe_url(user)
    several = ngettext("%(n)d notice from your tables", "%(n)d notices from your tables", count) % {
        "n": count
    }
    context = {"user": user, "items": messages, "site": settings.SITE_URL, "unsubscribe": unsubscribe}
    letter = EmailMultiAlternatives(
        subject=messages[0].title if count == 1 else several,
        body=render_to_string("notices/mail.txt", context),
        to=[to],
        headers={
            "List-Unsubscribe": f"<{unsubscribe}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
            "Auto-Submitted": "auto-generated",
            "Message-ID": make_msgid(domain=urlsplit(settings.SITE_URL).hostname),
        },
    )
    letter.attach_alternative(render_to_string("notices/mail.html", context), "text/html")
    return letter
