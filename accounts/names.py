"""What may be a player's name, and when two names are the same one."""

import re
import secrets
import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

MAX_LENGTH = 40
LONGEST_NICKNAME = 20
GUEST_MARK = "~"
"""It stands before a guest's nickname. No account's name may have it, so a guest passes for nobody."""

# No "@", so a name is never taken for an e-mail address; no leading dot, so never for a path's "..".
_SHAPE = re.compile(r"\w[\w.-]*")
_GUEST = re.compile(r"visitante-\d+")
_INVISIBLE_LETTERS = frozenset("\u115f\u1160")
_LOOKALIKE_ALPHABETS = frozenset({"LATIN", "CYRILLIC", "GREEK"})


def tidy(name: str) -> str:
    """The name as it is stored and shown."""
    return unicodedata.normalize("NFKC", name).strip()


def key(name: str) -> str:
    """Equal for names that differ only by case or Unicode form."""
    return unicodedata.normalize("NFKC", tidy(name).casefold())


def searchable(text: str) -> str:
    """Only its letters and digits, with no case or accents: "João_S" is "joaos"."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", key(text))))[: 3 * MAX_LENGTH]


def badged(name: str) -> str:
    """A program's name, where only text can say that it is one."""
    return _("%(name)s (program)") % {"name": name}


def for_guest() -> str:
    return f"Visitante-{100_000 + secrets.randbelow(900_000)}"


def taken() -> ValidationError:
    return ValidationError(_("Someone already has this name. Choose another."), "name_taken")


def validate(name: str) -> None:
    """Refuses a name that a person may not choose. Whether it is free is the database's to say."""
    name = tidy(name)
    if len(name) > MAX_LENGTH:
        raise ValidationError(_("A name has at most %(n)d characters.") % {"n": MAX_LENGTH}, "name_too_long")
    if " " in name:
        raise ValidationError(_("A name has no spaces. Join the words with _ or -."), "invalid_name")
    if not _SHAPE.fullmatch(name) or _INVISIBLE_LETTERS.intersection(name):
        raise ValidationError(
            _("Use letters, numbers and the signs . _ - only, starting with a letter or a number."),
            "invalid_name",
        )
    alphabets = {unicodedata.name(letter, "").partition(" ")[0] for letter in name}
    if len(alphabets & _LOOKALIKE_ALPHABETS) > 1:
        raise ValidationError(_("Write the whole name in one alphabet."), "invalid_name")
    if _GUEST.fullmatch(key(name)):
        raise ValidationError(_("Names like this one are kept for guests."), "invalid_name")
