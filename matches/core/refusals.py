"""The ways in which a table says no."""

from django.utils.functional import Promise, lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.refusals import Refusal
from games.engines import RuleError


def _words(error: RuleError) -> str:
    return gettext(error.message) % error.params if error.params else gettext(error.message)


# Lazy, because a decision may be made on a thread that does not know the caller's language.
words = lazy(_words, str)


def illegal(reason: str, detail: str | Promise) -> Refusal:
    return Refusal("illegal_action", detail, 400, reason=reason)


def not_found() -> Refusal:
    return Refusal("not_found", _("There is no such table."), 404)


def not_seated() -> Refusal:
    return Refusal("not_seated", _("You have no seat at this table."), 403)


def finished() -> Refusal:
    return Refusal("finished", _("This match is over."), 409)


def stale() -> Refusal:
    return Refusal("stale", _("The game has moved on. Look at the table and choose again."), 409)


def unavailable() -> Refusal:
    return Refusal("unavailable", _("We could not save that just now. Try again in a moment."), 503)
