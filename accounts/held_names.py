"""A deleted account's name is held for a time, so that nobody returns under it with a clean slate."""

import hashlib
from datetime import timedelta

from django.utils import timezone

from . import names
from .models import HeldName

HELD_FOR = timedelta(days=90)


def hold(name: str) -> None:
    HeldName.objects.update_or_create(digest=_digest(name), defaults={"until": timezone.now() + HELD_FOR})


def is_held(name: str) -> bool:
    return HeldName.objects.filter(digest=_digest(name), until__gt=timezone.now()).exists()


def release_old() -> None:
    HeldName.objects.filter(until__lte=timezone.now()).delete()


def _digest(name: str) -> str:
    return hashlib.sha256(names.key(name).encode()).hexdigest()
