from collections.abc import Callable

from django.db import transaction

from .models import User

# The apps that build on accounts add to these lists when they load.
after_ban: list[Callable[[User], None]] = []
after_rename: list[Callable[[User], None]] = []


@transaction.atomic
def ban(user: User) -> None:
    """Shuts the account, and ends its sessions, tokens and sockets for good. Its matches stay."""
    user.refresh_from_db(fields=["session_epoch"])
    user.is_active = False
    user.session_epoch += 1
    user.save(update_fields=["is_active", "session_epoch"])
    for follow_up in after_ban:
        follow_up(user)


def renamed(user: User) -> None:
    for follow_up in after_rename:
        follow_up(user)


def unban(user: User) -> None:
    user.is_active = True
    user.save(update_fields=["is_active"])
