"""The one way for an action: who is this, is the seq fresh, is there time left, do the rules allow it."""

from dataclasses import replace
from typing import NamedTuple

from games.engines import IllegalAction
from matches.models import Source, Status

from . import claims, controls, refusals
from .clocks import CORRESPONDENCE, Timing
from .endings import abort, settle
from .play import ABORT, CLAIM_TURN, CLAIM_WIN, CONTROLS, RESIGN, Line, Play
from .table import Table

MOST_LAG = 1.0


class Attempt(NamedTuple):
    seen: int
    action: str
    at: float
    source: str = Source.PLAYER
    lag: float = 0.0
    """Seconds that the network took, which the clock gives back."""
    unseen: float = 0.0
    """For a claim: seconds since the opponent last had the table open."""


class Overdue(Exception):
    """The deadline passed first. It must take effect before the action is judged."""


class Held(Exception):
    """The other seats still have time to make a call. The action is tried again after it."""

    def __init__(self, seconds: float) -> None:
        super().__init__(seconds)
        # In short steps, because a call ends the wait early.
        self.seconds = min(seconds, 0.25)


def act(table: Table, seat: int | None, attempt: Attempt) -> Table:
    """The table after the attempt, or the same one for a resend. Raises a `Refusal` otherwise."""
    if seat is None:
        raise refusals.not_seated()
    never_stale = attempt.action == RESIGN or attempt.action in table.game.never_stale
    if _is_resend(table.play.log[0 if never_stale else attempt.seen :], seat, attempt):
        return table
    if table.over:
        raise refusals.finished()
    if seat in table.play.left and attempt.source != Source.BOT:
        raise refusals.not_seated()
    if not never_stale and not table.play.fresh_from <= attempt.seen <= table.seq:
        raise refusals.stale()
    if attempt.action == CLAIM_TURN:
        if objection := claims.turn_objection(table, seat, attempt.at):
            raise refusals.illegal("unavailable_control", objection)
        return miss_turn(table, table.waiting_for[0], attempt.at)
    lag = min(attempt.lag, MOST_LAG)
    deadline = table.deadline
    if deadline is not None and attempt.at - lag >= deadline:
        raise Overdue
    line = Line(table.seq, seat, attempt.action, attempt.seen, attempt.source, attempt.at)
    after = _control(table, line, attempt.unseen) if line.action in CONTROLS else _engine_action(table, line)
    if line.action == ABORT:
        return abort(replace(table, play=after), "aborted", line.at)
    return advance(table, after, line.at, lag)


def advance(table: Table, play: Play, now: float, lag: float = 0.0) -> Table:
    """Moves the table on to a longer log, with the clocks and the ending that follow from it."""
    return settle(replace(table, play=play, timing=_timing_after(table, play, now, lag)), now)


def miss_turn(table: Table, seat: int, now: float) -> Table:
    """The table once the timer has played harmlessly for a seat."""
    play = table.play
    assert play.state is not None
    for action in play.state.harmless_actions(seat):
        play = play.after(Line(len(play.log), seat, action, table.seq, Source.TIMER, now))
    return advance(table, play, now)


def _is_resend(lines: tuple[Line, ...], seat: int, attempt: Attempt) -> bool:
    sent = (seat, attempt.seen, attempt.action, attempt.source)
    return any((line.seat, line.seen, line.action, line.source) == sent for line in lines)


def _control(table: Table, line: Line, unseen: float) -> Play:
    if line.action == CLAIM_WIN:
        objection = claims.objection(table, line.seat, unseen, line.at)
    else:
        objection = controls.RULES[line.action](table, line.seat)
    if objection:
        raise refusals.illegal("unavailable_control", objection)
    return table.play.after(line)


def _engine_action(table: Table, line: Line) -> Play:
    state = table.play.state
    if table.status == Status.OPEN or state is None:
        raise refusals.illegal("not_started", controls.NOT_STARTED)
    try:
        after = table.play.after(line)
    except IllegalAction as error:
        raise refusals.illegal(error.code, refusals.words(error)) from None
    if state.call_window and line.action not in table.game.calls and table.terms.pace != CORRESPONDENCE:
        wait = table.turn_began_at + state.call_window - line.at
        if 0 < wait <= state.call_window + MOST_LAG:  # any longer, and the date has gone back
            raise Held(wait)
    return after


def _timing_after(table: Table, play: Play, now: float, lag: float) -> Timing | None:
    timing, clock = table.timing, table.terms.clock
    if timing is None or clock is None:
        return None
    if play.fresh_from == table.play.fresh_from:
        # No turn was taken. Only a seat given up changes whose clock runs.
        return timing if play.left == table.play.left else timing.charged(table.running, now)
    if clock.per_move:
        # A turn's time starts once it can be taken, so a short timer cannot run out on a held action.
        wait = play.state.call_window if play.state and clock.pace != CORRESPONDENCE else 0.0
        return Timing((clock.allowance,) * len(timing.remaining), now + wait, timing.paused)
    timing = Timing(timing.charged(table.running, now - lag).remaining, max(now, timing.since), timing.paused)
    last = play.log[-1]
    earns = last.action not in CONTROLS and not table.first_move and not table.automatic(last.seat)
    return timing.credited(last.seat, clock.increment) if earns else timing
