"""When a seat may resign, abort, or make and answer offers."""

from collections.abc import Callable

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from matches.models import Status

from . import play
from .table import Table

NOT_STARTED = _("The match has not started yet.")
NO_OFFERS = _("This game has no draw offers and no takebacks.")
NO_SUCH_OFFER = _("There is no such offer to answer.")
ONE_OFFER = _("You have already made that offer. Make a move before you ask again.")
TOO_LATE = _("It is too late to call this match off. You can resign.")
MUST_BE_PLAYED = _("This match cannot be called off. You can resign.")
NO_TAKEBACKS = _("There are no takebacks in rated or touch-move matches.")
ALREADY_ASKED = _("A takeback has already been asked for.")
NOTHING_TO_TAKE_BACK = _("You have no move to take back.")

Objection = str | Promise | None
"""Compare it with None. Asking whether it is true would translate it, for every snapshot."""


def available(table: Table, seat: int) -> list[str]:
    if table.over or seat in table.play.left:
        return []
    return [action for action, rule in RULES.items() if rule(table, seat) is None]


def offer_to(table: Table, seat: int) -> str | None:
    """What this seat has been offered and has yet to answer: `draw`, `takeback` or nothing."""
    standing = {"draw": table.play.draw_offer, "takeback": table.play.takeback_offer}
    return next((kind for kind, by in standing.items() if by not in (None, seat) and not table.over), None)


def _abort(table: Table, seat: int) -> Objection:
    if table.terms.forfeits:
        return MUST_BE_PLAYED
    if table.status == Status.OPEN or not (table.game.dealt or table.play.has_moved(seat)):
        return None
    return TOO_LATE


def _resign(table: Table, seat: int) -> Objection:
    return NOT_STARTED if table.status == Status.OPEN else None


def _offer_draw(table: Table, seat: int) -> Objection:
    if table.play.draw_offer == seat:
        return ONE_OFFER
    return _offer(table, seat, play.OFFER_DRAW)


def _offer_takeback(table: Table, seat: int) -> Objection:
    if (objection := _offer(table, seat, play.OFFER_TAKEBACK)) is not None:
        return objection
    if table.terms.rated or table.terms.setup.options.get("touch_move"):
        return NO_TAKEBACKS
    if table.play.takeback_offer is not None:
        return ALREADY_ASKED
    return None if table.play.has_moved(seat) else NOTHING_TO_TAKE_BACK


def _offer(table: Table, seat: int, action: str) -> Objection:
    if table.status == Status.OPEN:
        return NOT_STARTED
    if table.game.dealt:
        return NO_OFFERS
    this_turn = table.play.log[table.play.fresh_from :]
    return ONE_OFFER if any(line.seat == seat and line.action == action for line in this_turn) else None


def _answer_draw(table: Table, seat: int) -> Objection:
    return NO_SUCH_OFFER if table.play.draw_offer in (None, seat) else None


def _answer_takeback(table: Table, seat: int) -> Objection:
    return NO_SUCH_OFFER if table.play.takeback_offer in (None, seat) else None


RULES: dict[str, Callable[[Table, int], Objection]] = {
    play.ABORT: _abort,
    play.RESIGN: _resign,
    play.OFFER_DRAW: _offer_draw,
    play.ACCEPT_DRAW: _answer_draw,
    play.DECLINE_DRAW: _answer_draw,
    play.OFFER_TAKEBACK: _offer_takeback,
    play.ACCEPT_TAKEBACK: _answer_takeback,
    play.DECLINE_TAKEBACK: _answer_takeback,
}
