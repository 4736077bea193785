"""Sign-ins that are not checked against a password, such as a pupil's card."""

from collections.abc import Callable

from django.http import HttpRequest

from accounts.models import User

doors: list[Callable[[HttpRequest, str, str], User | None]] = []
"""Each may take over a name and a password, under limits of its own. `config/listeners.py` fills it."""


def try_each(request: HttpRequest, username: str, password: str) -> User | None:
    """Whom a door admits, or None if no door takes the name. A door that says no raises a `Refusal`."""
    return next(filter(None, (door(request, username, password) for door in doors)), None)
