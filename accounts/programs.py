"""Accounts for programs. They are badged, ranked apart, and never quick-paired with people."""

from collections.abc import Callable

from django.db import transaction
from django.utils.translation import gettext as _

from .models import User
from .refusals import Refusal

after_declaring: list[Callable[[User], None]] = []
"""`config/listeners.py` fills this list."""


@transaction.atomic
def declare(user: User) -> None:
    """Marks an account as a program's, for good: its ratings must never return to the people's boards."""
    if user.is_guest or user.is_pupil:
        raise Refusal("forbidden", _("This kind of account cannot be a program's."), 403)
    user.is_program = True
    user.save(update_fields=["is_program"])
    for follow_up in after_declaring:
        follow_up(user)
