"""Credentials end in many places (pages, the admin, `changepassword`); each is passed on from here."""

from typing import Any

from allauth.account.models import EmailAddress
from allauth.account.signals import email_confirmed
from django.contrib.auth.signals import user_logged_out
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver
from django.http import HttpRequest

from . import revocation
from .models import User
from .signin import addresses


@receiver(user_logged_out)
def signed_out(request: HttpRequest, user: User | None, **_: Any) -> None:
    if user and request.session.session_key:
        revocation.announce(user.pk, session_key=request.session.session_key)


@receiver(post_save, sender=User)
def saved(instance: User, created: bool, **_: Any) -> None:
    if not created and (instance.has_new_password or not instance.is_active):
        revocation.revoke_everything(instance)


@receiver(post_delete, sender=User)
def deleted(instance: User, **_: Any) -> None:
    revocation.announce(instance.pk)


@receiver(email_confirmed)
def confirmed(email_address: EmailAddress, **_: Any) -> None:
    """The address has an owner now, so other accounts' claims to it end, with their links."""
    addresses.disown(email_address.email)
