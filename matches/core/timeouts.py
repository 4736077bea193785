"""What time alone does to a table, and the two things that stop it: a vacation and an outage."""

from dataclasses import replace

from matches.models import Source, Status

from .clocks import CORRESPONDENCE, DAY, LIVE
from .endings import abort, end
from .play import RESIGN, Line
from .referee import advance, miss_turn
from .table import Table

LIVE_LOBBY_SECONDS = 3600
OPEN_TABLE_SECONDS = 30 * DAY
BOT_RESCUE_SECONDS = 3
"""The process that commits a turn starts the bot at once. After this long any other may."""


def due_at(table: Table) -> float | None:
    """When the server must next look at this table, even if nobody else does."""
    if table.status == Status.OPEN:
        # A dealt match cannot be aborted, so a late acceptance would cost its absent host a rating.
        risky = table.terms.rated and table.game.dealt
        brief = (table.listed or risky) and table.terms.pace == LIVE
        return table.terms.created_at + (LIVE_LOBBY_SECONDS if brief else OPEN_TABLE_SECONDS)
    if table.to_act and not table.waiting_for:
        return table.turn_began_at + BOT_RESCUE_SECONDS
    return table.deadline


def late_seat(table: Table, now: float) -> int | None:
    """The seat whose time has run out."""
    timing, deadline = table.timing, table.deadline
    if timing is None or deadline is None or now < deadline:
        return None
    return min(table.running or table.waiting_for, key=lambda seat: timing.remaining[seat])


def expire(table: Table, now: float) -> Table:
    """The table once its deadline has taken effect, or the same one if that has not passed."""
    if table.status == Status.OPEN:
        return abort(table, "expired", now) if now >= (due_at(table) or now) else table
    seat, play = late_seat(table, now), table.play
    if seat is None or play.state is None:
        return table
    if table.terms.forfeits and table.never_came(seat):
        # The timer gives the seat up, so that the log alone tells of the forfeit.
        return advance(table, play.after(Line(table.seq, seat, RESIGN, table.seq, Source.TIMER, now)), now)
    # A slow game from a chosen position is one that goes on, so its flag falls from the first move.
    if table.first_move or (table.unbegun and not table.terms.forfeits and not table.terms.setup.position):
        return abort(table, "no_first_move", now)
    if not play.state.harmless_actions(seat):
        return end(table, play.state.flag_outcome(seat), now)
    return miss_turn(table, seat, now)


def set_paused(table: Table, seat: int, paused: bool, now: float) -> Table:
    """Stops or restarts one seat's correspondence clock."""
    timing = table.timing
    if (
        timing is None
        or table.over
        or table.terms.pace != CORRESPONDENCE
        or not table.terms.pausable
        or paused == (seat in timing.paused)
    ):
        return table
    seats = tuple(sorted({*timing.paused} ^ {seat}))
    return replace(table, timing=replace(timing.charged(table.running, now), paused=seats))


def give_back(table: Table, start: float, stop: float) -> Table:
    """Returns to the running clocks what an outage took from them. Doing so twice gives nothing more."""
    timing = table.timing
    if timing is None or table.deadline is None or table.deadline <= start or timing.since >= stop:
        return table
    return replace(table, timing=replace(timing.charged(table.running, start), since=stop))
