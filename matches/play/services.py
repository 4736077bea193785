"""What people do at tables. Pages, the API, sockets and jobs all call these."""

import math
import time
from collections.abc import Mapping, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from accounts import effort, limits
from accounts.models import User
from accounts.players import no_such_player
from accounts.refusals import Refusal
from accounts.social import meeting
from games.engines.contract import OptionValue
from matches import store
from matches.core import referee, seating
from matches.core.controls import offer_to
from matches.core.endings import abort
from matches.core.play import CLAIM_WIN
from matches.core.referee import Attempt, Held, Overdue
from matches.core.table import Player, Table
from matches.models import Presence, Seat, Status

from . import absence, agenda, deadlines, onlookers, opening, quotas
from .arranging import Place, arrange, as_player
from .arranging import save_new as save_new
from .commits import Decision, perform


def open_table(
    user: User,
    game: str,
    *,
    rules: str | None = None,
    seats: int | None = None,
    options: Mapping[str, OptionValue] | None = None,
    clock: Mapping[str, object] | None = None,
    rated: bool = False,
    private: bool = False,
    opponent: str | None = None,
    bots: Sequence[int] = (),
    position: str | None = None,
    join: bool = True,
    seat: int | None = None,
    origin: str = "",
    wait: bool = False,
) -> Table:
    """Opens a table, with the fields of `POST matches/`. It starts at once if no seat is left to fill."""
    terms = opening.settle_terms(
        game,
        rules=rules,
        seats=seats,
        options=options,
        position=position,
        clock=clock,
        rated=rated,
        private=private,
        origin=origin,
        fixed_seats=seat is not None,
    )
    if seat is not None:
        opening.check_seat(terms, seat)
    invited = opening.find_opponent(opponent, user) if opponent else None
    opening.check_company(terms, user, invited, bots)
    host = Place(user, Presence.JOINED if join else Presence.HELD, creator=True, seat=seat, waits=wait)
    guests = [Place(invited, Presence.INVITED)] if invited else []
    return arrange(terms, [host, *guests, *map(Place, bots)], opener=user)


def join(
    match_id: str, user: User, *, cut: str = "", partner: str | None = None, wait: bool = False
) -> Table:
    """Takes a seat. `partner` names someone at the table to share a side with; one's own name undoes that.

    With `wait`, a live match does not start while this user is elsewhere. They join again to come back.
    """
    known = onlookers.table_for(match_id, user)
    if known.status == Status.OPEN:
        quotas.check_sitting(user.pk, match_id)
    person = replace(as_player(user, known.terms), cut=cut if known.game.dealt else "", waits=wait)
    partner_id = None
    if partner:
        partner_id = meeting.named(partner, user).values_list("id", flat=True).first()
        if partner_id is None:
            raise no_such_player(partner, "invalid_partner")

    def decide(table: Table) -> Table:
        if table.status == Status.OPEN:
            onlookers.check_sitting(table, user)
        return _fill(table, user, lambda table: seating.join(table, person, partner_id, time.time()))

    return perform(match_id, decide)


def _fill(table: Table, user: User, fill: Decision) -> Table:
    return seating.once_all_are_there(table, absence.elsewhere(table, besides=user.pk), fill)


def leave(match_id: str, user: User) -> Table:
    """Cancels, declines or stands up from a table that has not started."""
    return perform(match_id, lambda table: seating.leave(table, user.pk, time.time()))


def expire_if_open(match_id: str) -> Table:
    """Closes a table early, unless its match has started."""
    return perform(
        match_id, lambda table: abort(table, "expired", time.time()) if table.status == Status.OPEN else table
    )


def add_bot(match_id: str, user: User, level: int) -> Table:
    limits.check("bot_seats", user.pk)

    def decide(table: Table) -> Table:
        player = table.player(user.pk)
        if not (player and player.creator):
            raise Refusal("not_creator", _("Only whoever opened the table can add a bot."), 403)
        opening.check_bot(table.terms, level)
        return _fill(table, user, lambda table: seating.add(table, Player(bot_level=level), time.time()))

    return perform(match_id, decide)


def act(match_id: str, user: User, seq: int, action: str) -> Table:
    """A move, a card, a call, an offer or a resignation. `live.actions.submit` is its twin for the loop."""
    while True:
        try:
            return perform(match_id, by_user(user.pk, Attempt(seq, action, time.time())))
        except Overdue:
            deadlines.enforce(match_id)
            time.sleep(deadlines.RETRY_SECONDS)
        except Held as held:
            effort.step_aside()
            time.sleep(held.seconds)


def by_user(user_id: int | None, attempt: Attempt) -> Decision:
    def claim(table: Table) -> Table:
        unseen = absence.opponent_unseen(table, user_id)
        return referee.act(table, table.seat_of(user_id), attempt._replace(unseen=unseen))

    if attempt.action == CLAIM_WIN:
        return claim
    return lambda table: referee.act(table, table.seat_of(user_id), attempt)


def my_tables(user: User) -> list[Table]:
    """Running matches and invitations: those that wait for this user first, by nearest deadline."""

    def urgency(table: Table) -> tuple[bool, float, float]:
        deadline = table.deadline_shown_to(table.seat_of(user.pk))
        return not awaits(table, user.pk), deadline or math.inf, table.terms.created_at

    match_ids = Seat.objects.filter(user=user, active=True).values_list("match_id", flat=True)
    return sorted(store.load_many(match_ids), key=urgency)


def next_turn(user: User, after: str) -> Table | None:
    """The most urgent match waiting for the player. If `after` still waits too, the one that follows it."""
    ids = [row.match_id for row in agenda.of(user.pk) if row.playing and row.needs_you]
    if after in ids:
        place = ids.index(after)
        ids = ids[place + 1 :] + ids[:place]
    return next(iter(store.load_many(ids[:1])), None)


def awaits(table: Table, user_id: int) -> bool:
    """Whether it is this user's turn, or they have an invitation, a call or an offer to answer."""
    player = table.player(user_id)
    if player and table.status == Status.OPEN:
        return player.presence == Presence.INVITED or table.calls(user_id)
    return player is not None and (player.seat in table.waiting_for or bool(offer_to(table, player.seat)))
