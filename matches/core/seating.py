"""The waiting room: sitting down, standing up, and the start once every seat is filled."""

from collections.abc import Callable, Collection
from dataclasses import replace

from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from games.engines.shuffle import draw_seats, parties_fit
from matches.models import Presence, Status

from . import refusals
from .clocks import LIVE, Timing
from .endings import abort, settle
from .play import Play
from .table import Player, Table, in_joining_order, shuffle_key


def add(table: Table, player: Player, now: float, seat: int | None = None, party: int | None = None) -> Table:
    """Gives a free seat to a person or a bot, or keeps it for one who has yet to come."""
    require_open(table)
    free = set(range(table.terms.setup.seats)) - {other.seat for other in table.players}
    if not free or (seat is not None and seat not in free):
        raise Refusal("table_full", _("Every seat at this table is taken."), 409)
    if party is None:
        party = min(set(range(table.terms.setup.seats)) - {other.party for other in table.players})
    seated = replace(player, seat=min(free) if seat is None else seat, party=party, arrival=_next(table))
    return start_if_full(_with(table, seated), now)


def join(table: Table, person: Player, partner_id: int | None, now: float) -> Table:
    """Seats a person, in the seat kept for them if there is one. Joining again changes the partner."""
    mine = table.player(person.user_id)
    if mine and table.status == Status.PLAYING:
        return table
    require_open(table)
    if person.guest and table.terms.rated:
        raise Refusal("account_required", _("Create an account to play rated matches."), 403)
    if mine is None:
        table = add(table, replace(person, presence=Presence.HELD), now)
        mine = table.player(person.user_id)
        assert mine is not None
    seated = mine
    if mine.presence == Presence.AWAY:
        seated = replace(mine, presence=Presence.JOINED)
    # Whoever sat down with no cut may still make one. They join anew, so the cuts stay in the order made.
    elif mine.presence != Presence.JOINED or (person.cut and not mine.cut):
        seated = replace(person, seat=mine.seat, creator=mine.creator, party=mine.party, arrival=_next(table))
        seated = replace(seated, waits=mine.waits if mine.creator else person.waits)
    if partner_id is not None:
        partner = seated if partner_id == person.user_id else table.player(partner_id)
        if partner is None:
            raise Refusal("invalid_partner", _("Your partner must be at this table first."), 400)
        seated = replace(seated, party=_party_with(table, seated, partner))
    return table if seated == mine else start_if_full(_with(table, seated), now)


def once_all_are_there(table: Table, elsewhere: Collection[int], fill: Callable[[Table], Table]) -> Table:
    """Fills a seat. If that would start a live clock on users who are elsewhere, their seats wait for them.

    Only a seat that asked to wait does, and only at a table whose creator asked. It joins again to come back.
    """
    filled = fill(table)
    starts = table.status == Status.OPEN and filled.started_at is not None
    if not (starts and table.terms.pace == LIVE and any(p.creator and p.waits for p in table.players)):
        return filled
    for player in table.players:
        if player.waits and player.user_id in elsewhere:
            table = _with(table, replace(player, presence=Presence.AWAY))
    return fill(table)


def leave(table: Table, user_id: int, now: float) -> Table:
    """The creator cancels, an invited player declines, and anyone else just stands up."""
    mine = table.player(user_id)
    if mine is None:
        raise refusals.not_seated()
    require_open(table)
    if mine.creator:
        return abort(table, "aborted", now)
    if mine.presence == Presence.INVITED and table.terms.setup.seats == 2:
        return abort(table, "declined", now)
    return replace(table, players=tuple(player for player in table.players if player is not mine))


def with_partner(table: Table, player: Player, partner: Player) -> Table:
    """Puts a player on another's side. One's own partner withdraws the wish."""
    return _with(table, replace(player, party=_party_with(table, player, partner)))


def require_open(table: Table) -> None:
    if table.over:
        raise refusals.finished()
    if table.status != Status.OPEN:
        raise Refusal("already_started", _("This match has already started."), 409)


def _next(table: Table) -> int:
    came = (Presence.JOINED, Presence.AWAY)
    return max((player.arrival for player in table.players if player.presence in came), default=-1) + 1


def _with(table: Table, player: Player) -> Table:
    players = [other for other in table.players if other.seat != player.seat] + [player]
    return replace(table, players=tuple(sorted(players, key=lambda each: each.seat)))


def _party_with(table: Table, player: Player, partner: Player) -> int:
    seats = table.terms.setup.seats
    others = [other for other in table.players if other.seat != player.seat]
    if partner.seat == player.seat:  # one's own partner: the wish is withdrawn
        return min(set(range(seats)) - {other.party for other in others})
    parties = [other.party for other in others] + [partner.party]
    if not table.game.two_sides or not parties_fit(parties, seats):
        raise Refusal("invalid_partner", _("There is no room for you on that player’s side."), 400)
    return partner.party


def start_if_full(table: Table, now: float) -> Table:
    """Draws the seats and deals, once everyone has joined."""
    terms = table.terms
    arrivals = in_joining_order(table.players)
    if len(arrivals) < terms.setup.seats:
        return table
    key = shuffle_key(terms, arrivals)
    if terms.fixed_seats:
        seats = [player.seat for player in arrivals]
    else:
        seats = draw_seats(key, [player.party for player in arrivals])
    players = (replace(player, seat=seat) for player, seat in zip(arrivals, seats, strict=True))
    started = replace(
        table,
        status=Status.PLAYING,
        started_at=now,
        players=tuple(sorted(players, key=lambda player: player.seat)),
        play=Play.start(terms.setup, key),
        timing=Timing((terms.clock.allowance,) * len(seats), now) if terms.clock else None,
    )
    return settle(started, now)
