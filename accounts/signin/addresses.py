"""An e-mail address has no power until it is confirmed: it may be a stranger's, mistyped.

So nothing sent to it names the account, and its links work only for someone who knows that name.
"""

from allauth.account.models import EmailAddress
from django.core import signing
from django.db import transaction
from django.urls import reverse

from accounts.models import User

_SALT = "accounts.not_me"


def has_confirmed(user: User, email: str | None = None) -> bool:
    """Whether the user has confirmed this address or, with none given, any."""
    confirmed = EmailAddress.objects.filter(user=user, verified=True)
    return (confirmed.filter(email=email.lower()) if email else confirmed).exists()


def not_me_path(user: User, email: str) -> str:
    """The link by which an address's owner takes it off an account. It never expires."""
    return reverse("not_me", args=[signing.dumps([user.pk, email.lower()], salt=_SALT)])


def read_not_me(key: str) -> tuple[int, str] | None:
    """The account's id and the address, if the link is ours."""
    try:
        user_id, email = signing.loads(key, salt=_SALT)
    except signing.BadSignature:
        return None
    return user_id, email


@transaction.atomic
def disown(email: str, user_id: int | None = None) -> None:
    """Takes an address off one account, or off every account, unless it is confirmed there."""
    whose = {} if user_id is None else {"user_id": user_id}
    for address in EmailAddress.objects.filter(email=email, verified=False, **whose):
        address.remove()
