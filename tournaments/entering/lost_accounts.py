"""What becomes of someone's tournaments when their account is banned or deleted."""

from accounts.models import User
from tournaments.organising import controls

from . import leaving


def go_on_without(instance: User, **_signal: object) -> None:
    leaving.withdraw_everywhere(instance)
    controls.lose_organiser(instance)
