"""Plays the plans. A reply falls due in the transaction of the move that it answers, so no crash loses it."""

import logging
import time
from collections.abc import Sequence
from contextlib import suppress

from accounts.refusals import Refusal
from matches.core import referee
from matches.core.controls import offer_to
from matches.core.play import CONTROLS
from matches.core.referee import Attempt, Overdue
from matches.core.table import Table
from matches.models import Source
from matches.play.commits import perform
from matches.store import Change

from . import lines
from .models import Plan

logger = logging.getLogger(__name__)


def follow(change: Change) -> None:
    """Moves the match's plans on by the turn just taken, and drops what no longer applies."""
    if not _concerns_plans(change):
        return
    table = change.after
    for plan in Plan.objects.filter(match=table.id):
        last = table.play.log[-1].action if table.play.log else None
        # A control that changes the turn is a takeback.
        plan.lines = (
            [] if table.over or last is None or last in CONTROLS else lines.after_move(plan.lines, last)
        )
        if plan.lines:
            plan.seq, plan.due = table.seq, table.seat_of(plan.user_id) in table.to_act
            plan.save(update_fields=["lines", "seq", "due"])
        else:
            plan.delete()


def answer(changes: Sequence[Change]) -> None:
    """Replies at once, in the process that committed the move. That may in turn wake the other plan."""
    if match_ids := [change.after.id for change in changes if _concerns_plans(change)]:
        try:
            play_due(match_id__in=match_ids)
        except Exception:  # The move is safe, and others still have to hear of it. The chore tries again.
            logger.exception("Plans could not be read")


def play_due(**which: object) -> None:
    """Any number of processes may try: the referee takes the same reply again as a resend."""
    for plan in Plan.objects.filter(due=True, **which):
        try:
            _reply(plan)
        except Exception:
            logger.exception("A plan in match %s could not be played", plan.match_id)


def _reply(plan: Plan) -> None:
    def decide(table: Table) -> Table:
        seat = table.seat_of(plan.user_id)
        if seat is not None and offer_to(table, seat):
            return table  # The reply would decline it unseen. It stays due, and follows the player's answer.
        return referee.act(table, seat, Attempt(plan.seq, plan.lines[0][0], time.time(), Source.PLAN))

    # Whatever got there first has moved the plan on or deleted it, as the flag will.
    with suppress(Refusal, Overdue):
        perform(plan.match_id, decide)


def _concerns_plans(change: Change) -> bool:
    before, after = change.before, change.after
    return lines.allowed(after) and (change.ended or before.play.fresh_from != after.play.fresh_from)
