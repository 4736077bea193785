from django.db import transaction

from .models import User


@transaction.atomic
def ban(user: User) -> None:
    """Shuts the account, and ends its sessions, tokens and sockets for good. Its matches stay."""
    user.refresh_from_db(fields=["session_epoch"])
    user.is_active = False
    user.session_epoch += 1
    user.save(update_fields=["is_active", "session_epoch"])


def unban(user: User) -> None:
    user.is_active = True
    user.save(update_fields=["is_active"])
