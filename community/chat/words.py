"""What may be said: quick phrases, which each reader gets in their own language, and a line of text."""

import re
import unicodedata

from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from accounts.refusals import Refusal

from .models import LONGEST_TEXT

COURTESIES = {
    "hello": pgettext_lazy("quick phrase", "Hello!"),
    "good_luck": pgettext_lazy("quick phrase", "Good luck!"),
    "nice_move": pgettext_lazy("quick phrase", "Nice move!"),
    "oops": pgettext_lazy("quick phrase", "Oops!"),
    "one_moment": pgettext_lazy("quick phrase", "One moment"),
    "thanks": pgettext_lazy("quick phrase", "Thanks!"),
    "good_game": pgettext_lazy("quick phrase", "Good game!"),
    "bye": pgettext_lazy("quick phrase", "I have to go"),
}
TABLE_TALK = {
    "truco": {
        "truco_thief": pgettext_lazy("table talk", "Truco, you thief!"),
        "six_thief": pgettext_lazy("table talk", "Six, you thief!"),
        "lay_it_down": pgettext_lazy("table talk", "Lay it down!"),
        "bluffing": pgettext_lazy("table talk", "That is a bluff!"),
        "come_on": pgettext_lazy("table talk", "Come and get it!"),
        "chicken": pgettext_lazy("table talk", "Ran away, eh?"),
        "good_partner": pgettext_lazy("table talk", "Well done, partner!"),
        "saw_that": pgettext_lazy("table talk", "I saw that signal!"),
    },
}
"""By game: the banter that its table offers in one tap."""
PHRASES = COURTESIES | {code: words for talk in TABLE_TALK.values() for code, words in talk.items()}

# Controls, halves of a surrogate pair, and the marks that would turn the text around them backwards.
_UNSHOWABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def wording(phrase: str, text: str) -> str:
    return str(PHRASES.get(phrase, text))


def read_phrase(phrase: object) -> str:
    if not isinstance(phrase, str) or phrase not in PHRASES:
        raise Refusal("unknown_phrase", _("A quick phrase must be one of: %s.") % ", ".join(PHRASES))
    return phrase


def read_text(text: object) -> str:
    line = " ".join(_UNSHOWABLE.sub("", text).split()) if isinstance(text, str) else ""
    if all(unicodedata.category(character) in ("Cf", "Zs") for character in line):
        raise Refusal("empty_message", _("Write something first."))
    if len(line) > LONGEST_TEXT:
        raise Refusal("message_too_long", _("A message can have up to %d characters.") % LONGEST_TEXT)
    return line
