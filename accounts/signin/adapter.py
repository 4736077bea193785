import logging
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from allauth.core import context
from django.contrib import messages
from django.core.mail import EmailMessage
from django.core.validators import MaxLengthValidator
from django.http import HttpRequest
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext_lazy as _

from accounts import effort, entry, held_names, limits, names, revocation
from accounts.models import User

from . import addresses, shared_devices

logger = logging.getLogger(__name__)

# The page that follows says as much, and an invitation should open on its table, not under a banner.
_UNSAID = {"account/messages/logged_in.txt"}

NOT_SENT = _("We could not send the e-mail. Ask for it again later.")
CONFIRMATION_WAIT = 2
"""Seconds that a page waits for a confirmation mail. A slower mail server gets it in the background."""
_senders = ThreadPoolExecutor(8, "account-mail")


class AccountAdapter(DefaultAccountAdapter):
    error_messages = {
        **DefaultAccountAdapter.error_messages,
        "username_password_mismatch": _("Wrong name or password."),
        "email_password_mismatch": _("Wrong e-mail or password."),
        "email_taken": _("This e-mail already has an account. Sign in, or reset its password."),
        "enter_current_password": _("This is not your current password."),
        "too_many_login_attempts": _("Too many tries. Wait a few minutes and try again."),
    }

    def clean_username(self, username: str, shallow: bool = False) -> str:
        names.validate(username)
        if not shallow and (User.objects.named(username).exists() or held_names.is_held(username)):
            raise names.taken()
        return names.tidy(username)

    def clean_email(self, email: str) -> str:
        MaxLengthValidator(254)(email)  # The column's width; the form field allows more.
        return email

    def validate_unique_email(self, email: str) -> str:
        """Only a confirmed address is taken."""
        if EmailAddress.objects.is_verified(email):
            raise self.validation_error("email_taken")
        return email

    def new_user(self, request: HttpRequest) -> User:
        """A guest who registers stays the same row, and so keeps their matches."""
        guest = getattr(request, "guest", None)
        user = guest and User.objects.select_for_update().filter(pk=guest.pk, is_guest=True).first()
        if not user:
            return User()
        user.is_guest = False
        return user

    def login(self, request: HttpRequest, user: Any) -> None:
        guest = getattr(request, "guest", None)
        if guest and guest != user:
            revocation.announce(guest.pk)
        shared = request.session.pop(shared_devices.WANTED, False)  # a guest's session is about to be emptied
        super().login(request, user)
        if shared or user.is_pupil:
            shared_devices.begin(request)

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return entry.sign_up_refusal(request) is None

    def get_client_ip(self, request: HttpRequest) -> str:
        return limits.client_address(request)

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")

    def is_safe_url(self, url: str) -> bool:
        return url_has_allowed_host_and_scheme(url, context.request.get_host())

    def is_ajax(self, request: HttpRequest) -> bool:
        return False  # These are pages. Programs have the API.

    def add_message(
        self, request: HttpRequest, level: int, message_template: str | None = None, *args: Any, **kwargs: Any
    ) -> None:
        unsent = message_template == "account/messages/email_confirmation_sent.txt" and hasattr(
            request, "mail_failed"
        )
        if not unsent and message_template not in _UNSAID:
            super().add_message(request, level, message_template, *args, **kwargs)

    def send_mail(self, template_prefix: str, email: str, details: dict[str, Any]) -> None:
        request, user = context.request, details["user"]
        if not addresses.has_confirmed(user, email):
            details = {
                **details,
                "not_me_url": request.build_absolute_uri(addresses.not_me_path(user, email)),
            }
        sending = _senders.submit(_send, self.render_mail(template_prefix, email, details))
        is_reset = "password_reset_url" in details
        if _has_failed(sending, None if is_reset else CONFIRMATION_WAIT):
            request.mail_failed = True
            if not is_reset:  # That form says so itself.
                messages.warning(request, NOT_SENT)

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        # Respelling a name, or using another of the site's host names, must not buy more guesses.
        return names.key(credentials.get("email") or credentials.get("username", ""))


def _send(message: EmailMessage) -> bool:
    try:
        message.send()
    except (OSError, ValueError):  # ValueError: an address that cannot be put in a header.
        logger.exception("Could not send “%s”", message.subject)
        return False
    return True


def _has_failed(sending: Future[bool], seconds: float | None) -> bool:
    effort.step_aside()
    with suppress(TimeoutError):
        return not sending.result(seconds)
    return False
