"""How a match ends. Whatever the cause, it ends in `end`."""

from dataclasses import replace

from django.utils.translation import gettext_lazy as _

from games.engines import Outcome
from matches.models import Presence, Source, Status

from .play import ABORT, CLAIM_WIN, RESIGN
from .table import NO_SHOW, Table

LONGEST_LOG = 20_000

# The reasons that belong to the match. Each game has the words for its own.
REASONS = {
    "resignation": _("Resignation"),
    "timeout": _("Time ran out"),
    "agreement": _("Draw agreed"),
    "abandonment": _("A player left the game"),
    "too_long": _("The match reached the greatest length allowed"),
    "aborted": _("The match was called off"),
    "no_first_move": _("Nobody made a first move in time"),
    NO_SHOW: _("A player did not turn up"),
    "declined": _("The invitation was declined"),
    "expired": _("Nobody came, so the table was closed"),
}


def end(table: Table, outcome: Outcome, now: float, status: str = Status.FINISHED) -> Table:
    timing = table.timing.charged(table.running, now) if table.timing else None
    return replace(table, status=status, outcome=outcome, timing=timing, finished_at=now)


def abort(table: Table, reason: str, now: float) -> Table:
    return end(table, Outcome((), reason), now, Status.ABORTED)


def settle(table: Table, now: float) -> Table:
    """Ends the match if its log says that it is over."""
    outcome = logged_outcome(table)
    return end(table, outcome, now) if outcome else table


def logged_outcome(table: Table) -> Outcome | None:
    play = table.play
    if play.state and play.state.outcome:
        return play.state.outcome
    if play.state and play.log and play.log[-1].action == CLAIM_WIN:
        # What a flag would give, so nobody wins who never could have.
        return replace(play.state.flag_outcome(1 - play.log[-1].seat), reason="abandonment")
    if play.agreed_draw:
        return Outcome((), "agreement")
    if play.left and (forfeit := _forfeit(table)):
        return forfeit
    return Outcome((), "too_long") if table.seq >= LONGEST_LOG else None


def ended_by(table: Table) -> int | None:
    """The seat that ended the match by giving up, or by not playing. None if the game itself did."""
    play, reason = table.play, table.outcome and table.outcome.reason
    last = play.log[-1] if play.log else None
    if reason == "declined":
        return next((player.seat for player in table.players if player.presence == Presence.INVITED), None)
    if reason in ("timeout", "no_first_move") and play.state and play.state.to_act:
        return play.state.to_act[0]
    if last and last.action == CLAIM_WIN:
        return 1 - last.seat
    if last and last.action == ABORT:
        return last.seat
    return play.left[-1] if play.left and reason in ("resignation", "abandonment", NO_SHOW) else None


def _forfeit(table: Table) -> Outcome | None:
    """Seats that were given up play on by themselves, until one side is gone or only bots are left."""
    side, left = table.game.side, table.play.left
    staying = [player.seat for player in table.players if player.seat not in left]
    if len({side(seat) for seat in staying}) > 1 and not all(map(table.automatic, staying)):
        return None
    winners = tuple(seat for seat in staying if side(seat) != side(left[-1]))
    last = table.play.log[-1]
    if last.action != RESIGN:
        return Outcome(winners, "abandonment")
    return Outcome(winners, NO_SHOW if last.source == Source.TIMER else "resignation")
