"""Checks what someone asks of a new table."""

import secrets
import string
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from accounts.models import User
from accounts.players import no_such_player
from accounts.refusals import Refusal
from accounts.social import blocks, meeting
from games.bots import catalogue
from games.engines import GAMES, InvalidSetup, resolve
from games.engines.contract import OptionValue
from matches.core import refusals
from matches.core.clocks import CORRESPONDENCE, read_clock
from matches.core.play import Play
from matches.core.table import Table, Terms

ID_ALPHABET = string.ascii_letters + string.digits
ID_LENGTH = 12  # 71 bits: the id is also a private table's secret link


def settle_terms(
    game: str,
    *,
    rules: str | None = None,
    seats: int | None = None,
    options: Mapping[str, OptionValue] | None = None,
    position: str | None = None,
    clock: object = None,
    rated: bool = False,
    private: bool = False,
    **more: Any,
) -> Terms:
    """Checks what is asked, and gives the terms for `arrange`. `more` sets the other fields of `Terms`."""
    try:
        setup = resolve(game, rules, seats, options, (position or "").strip() or None)
        Play.start(setup)
    except InvalidSetup as error:
        raise Refusal(error.code, refusals.words(error)) from None
    checked = None if clock is None else read_clock(clock, GAMES[game].dealt)
    terms = Terms(setup, checked, rated, private, seed=b"", created_at=0, **more)
    if rated:
        _check_rated(terms)
    if terms.pace == CORRESPONDENCE:
        _check_no_races(terms)
    return terms


def table_with(terms: Terms, now: float) -> Table:
    """An empty table on these terms, with a new id and a new seed."""
    match_id = "".join(secrets.choice(ID_ALPHABET) for _index in range(ID_LENGTH))
    return Table(
        match_id, replace(terms, seed=secrets.token_bytes(32), created_at=now), Play.start(terms.setup)
    )


def empty_table(
    game: str,
    rules: str | None,
    seats: int | None,
    options: Mapping[str, OptionValue] | None,
    position: str | None,
    clock: object,
    rated: bool,
    private: bool,
    now: float,
) -> Table:
    """`settle_terms` and `table_with` in one step."""
    terms = settle_terms(
        game,
        rules=rules,
        seats=seats,
        options=options,
        position=position,
        clock=clock,
        rated=rated,
        private=private,
    )
    return table_with(terms, now)


def check_seat(terms: Terms, seat: int) -> None:
    """Refuses a choice of side where the lot must decide."""
    if GAMES[terms.setup.game].dealt:
        raise Refusal("invalid_seat", _("At a card table the seats are drawn by lot."))
    if seat not in range(terms.setup.seats):
        raise Refusal("invalid_seat", _("The seat must be 0, for White, or 1, for Black."))
    if terms.rated:
        raise _cannot_be_rated(_("In a rated match the sides are drawn by lot."))


def find_opponent(name: str, creator: User) -> User:
    opponent = meeting.named(name, creator).filter(is_active=True).first()
    if opponent is None:
        raise no_such_player(name, "unknown_opponent")
    if opponent == creator:
        raise Refusal("invalid_opponent", _("You cannot challenge yourself."))
    if not meeting.may_challenge(creator, opponent):
        raise blocks.not_available()
    return opponent


def check_company(terms: Terms, creator: User, opponent: User | None, bots: Sequence[int]) -> None:
    seats, needed = terms.setup.seats, 1 + bool(opponent) + len(bots)
    if needed > seats:
        detail = _("This table has %(seats)d seats, and its players and bots need %(needed)d.")
        raise Refusal("invalid_seats", detail % {"seats": seats, "needed": needed})
    for level in bots:
        check_bot(terms, level)
    by_link = terms.private and not terms.rated and opponent is None
    if creator.is_guest and len(bots) < seats - 1 and not by_link:
        detail = _("A guest’s table is private and unrated. Create an account to open any other.")
        raise Refusal("account_required", detail, 403)
    if terms.rated and opponent and opponent.is_guest:
        raise _only_registered_players()


def check_bot(terms: Terms, level: int) -> None:
    if not catalogue.has_opponent(terms.setup.game, level):
        known = ", ".join(str(opponent.id) for opponent in catalogue.opponents(terms.setup.game))
        raise Refusal("invalid_bot", _("A bot’s level must be one of: %s.") % known)
    if terms.rated:
        raise _only_registered_players()


def _check_rated(terms: Terms) -> None:
    setup = terms.setup
    if terms.clock is None:
        raise _cannot_be_rated(_("A rated match needs a clock."))
    if setup.position is not None:
        raise _cannot_be_rated(_("A rated match starts from the normal position."))
    if not GAMES[setup.game].rule_sets[setup.rules].is_kept_by(setup.options):
        raise _cannot_be_rated(_("A rated match keeps the rule set’s own options."))


def _check_no_races(terms: Terms) -> None:
    for name, option in GAMES[terms.setup.game].options.items():
        if option.live_only and terms.setup.options.get(name):
            detail = _("“%(option)s” is a race, so it needs a live table.")
            raise Refusal("invalid_option", detail % {"option": _(option.label)})


def _only_registered_players() -> Refusal:
    return _cannot_be_rated(_("A rated match needs a registered player in every seat."))


def _cannot_be_rated(detail: str) -> Refusal:
    return Refusal("cannot_be_rated", detail)
