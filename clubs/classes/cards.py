"""Sign-in cards. Each has two secrets: a long key in its QR code, and four words to type with a username.

A whole class signs in from one address, so wrong words count against the name that was typed. The key
cannot be guessed, so nothing ever locks it.
"""

import hashlib
import re
import secrets
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts import limits
from accounts.models import User
from accounts.refusals import Refusal
from clubs.models import Card

from .vocabulary import NAMES, WORDS

WORDS_ON_A_CARD = 4
_USERNAME = re.compile(f"({'|'.join(NAMES)})[0-9]{{3,6}}")


class _Hasher(PBKDF2PasswordHasher):
    """Quick enough for a class at once. The words are drawn at random, and open nothing anywhere else."""

    iterations = 10_000


class Secrets(NamedTuple):
    password: str
    key: str
    words_digest: str

    def card(self, user: User) -> Card:
        return Card(user=user, words_digest=self.words_digest, key_digest=_digest(self.key))


class Printed(NamedTuple):
    """A card as it is shown, once."""

    name: str
    username: str
    password: str
    key: str


def draw() -> Secrets:
    words = secrets.SystemRandom().sample(WORDS, WORDS_ON_A_CARD)
    hasher = _Hasher()
    return Secrets("-".join(words), secrets.token_urlsafe(16), hasher.encode("".join(words), hasher.salt()))


def issue(users: Sequence[User], drawn: Sequence[Secrets]) -> list[Printed]:
    """Gives each user a card, in place of any that they had."""
    pairs = list(zip(users, drawn, strict=True))
    Card.objects.filter(user__in=users).delete()
    Card.objects.bulk_create(each.card(user) for user, each in pairs)
    return [Printed(user.shown_name, user.username, each.password, each.key) for user, each in pairs]


def free_usernames(count: int) -> list[str]:
    """Names like `tucano482`, which say nothing of a child. They grow longer as a site fills up."""
    found: set[str] = set()
    digits = 3
    while len(found) < count:
        least = 10 ** (digits - 1)
        tried = {
            f"{secrets.choice(NAMES)}{least + secrets.randbelow(9 * least)}" for _index in range(2 * count)
        }
        found |= tried - set(User.objects.filter(name_key__in=tried).values_list("name_key", flat=True))
        digits = min(digits + 1, 6)
    return sorted(found, key=len)[:count]


def by_key(key: str) -> User:
    card = Card.objects.filter(key_digest=_digest(key)).select_related("user").first()
    if card is None:
        raise Refusal(
            "invalid_credentials", _("This card no longer works. Ask your teacher for a new one."), 401
        )
    return _unless_suspended(card.user)


def by_words(request: HttpRequest, username: str, words: str) -> User:
    """Case, accents, spaces and hyphens do not matter. A name that nobody has is answered the same way."""
    name = _bare(username)
    limits.check("card_tries", name)
    limits.check("card_tries_by_address", limits.client_address(request))
    card = Card.objects.filter(user__name_key=name).select_related("user").first()
    digest = card.words_digest if card else draw().words_digest
    if not (card and _Hasher().verify(_bare(words), digest)):
        raise Refusal("invalid_credentials", _("Wrong name or password."), 401)
    return _unless_suspended(card.user)


def at_the_usual_door(request: HttpRequest, username: str, password: str) -> User | None:
    """Takes over a sign-in whose name looks like a pupil's, unless an ordinary account has that name."""
    if (
        not _USERNAME.fullmatch(_bare(username))
        or User.objects.named(username).filter(classroom=None).exists()
    ):
        return None
    return by_words(request, username, password)


def _unless_suspended(user: User) -> User:
    if not user.is_active:
        raise Refusal("suspended", _("This account has been suspended."), 403)
    return user


def _bare(text: str) -> str:
    return re.sub("[^a-z0-9]", "", unicodedata.normalize("NFKD", text[:320]).casefold())


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()
