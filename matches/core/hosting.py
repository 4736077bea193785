"""What the host may do in the waiting room: change the seats, remove someone, arrange partners, and start."""

from collections.abc import Collection
from dataclasses import replace

from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from games.engines import InvalidSetup, resolve
from games.engines.shuffle import parties_fit
from matches.models import Presence

from . import refusals, seating
from .play import Play
from .table import Player, Table


def require_host(table: Table, user_id: int) -> None:
    player = table.player(user_id)
    if not (player and player.creator):
        raise Refusal("not_creator", _("Only whoever opened the table can do that."), 403)
    seating.require_open(table)
    if table.terms.rated:
        raise Refusal("cannot_be_rated", _("A rated table stays as it was opened."), 409)


def resize(table: Table, seats: int, now: float) -> Table:
    """The table with so many seats. It starts if that fills it."""
    setup = table.terms.setup
    if seats == setup.seats:
        return table
    if seats < len(table.players):
        detail = _("There are %(n)d at the table already. Remove someone first.") % {"n": len(table.players)}
        raise Refusal("invalid_seats", detail)
    try:
        setup = resolve(setup.game, setup.rules, seats, setup.options, setup.position)
    except InvalidSetup as error:
        raise Refusal(error.code, refusals.words(error)) from None
    parties = [player.party for player in table.players]
    # Partners who no longer fit on one side go back to the lot.
    parties = parties if parties_fit(parties, seats) else list(range(len(parties)))
    players = tuple(
        replace(player, seat=seat, party=parties.index(parties[seat]))
        for seat, player in enumerate(table.players)
    )
    resized = replace(table, terms=replace(table.terms, setup=setup), play=Play.start(setup), players=players)
    return seating.start_if_full(resized, now)


def remove(table: Table, seat: int) -> Table:
    gone = _at(table, seat)
    if gone.creator:
        raise Refusal("invalid_seat", _("To leave your own table, cancel it."))
    return replace(table, players=tuple(player for player in table.players if player is not gone))


def partner(table: Table, seat: int, with_seat: int) -> Table:
    """Puts one on the other's side. Naming the same seat twice leaves it to the lot again."""
    return seating.with_partner(table, _at(table, seat), _at(table, with_seat))


def start_now(table: Table, bot_level: int, now: float, elsewhere: Collection[int] = ()) -> Table:
    """Keeps those who have joined, at the smallest table that the rules allow. Bots fill what is left.

    Like any table that fills, it waits for those who are `elsewhere`. Asked again, it starts without them.
    """
    here = tuple(p for p in table.players if p.presence == Presence.JOINED or p.creator)
    return seating.once_all_are_there(
        replace(table, players=here), elsewhere, lambda table: _fill_up(table, bot_level, now)
    )


def _fill_up(table: Table, bot_level: int, now: float) -> Table:
    host = next(player for player in table.players if player.creator)
    table = seating.join(table, replace(host, presence=Presence.JOINED), None, now)
    for seats in (count for count in table.game.seat_counts if count >= len(table.players)):
        try:
            table = resize(table, seats, now)
            break
        except Refusal:  # an option needs more seats
            continue
    while len(table.players) < table.terms.setup.seats:
        table = seating.add(table, Player(bot_level=bot_level), now)
    return table


def _at(table: Table, seat: int) -> Player:
    found = next((player for player in table.players if player.seat == seat), None)
    if found is None:
        raise Refusal("invalid_seat", _("Nobody is in that seat any more."), 409)
    return found
