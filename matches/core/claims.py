"""What a player may claim from someone who has gone: a live game, or a turn at a table with no clock."""

import math

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from matches.models import Source, Status

from .clocks import LIVE
from .controls import NOT_STARTED, Objection
from .table import Table

CLAIM_AFTER_SECONDS = 40
STALL_SECONDS = 120
STALL_AGAIN_SECONDS = 20
"""For someone whose last turn was missed too."""


def never(table: Table, seat: int) -> Objection:
    """Why no absence would give this seat the game."""
    if table.status == Status.OPEN:
        return NOT_STARTED
    # With more seats, the turn timer plays for whoever is missing and then hands their seat to a bot.
    if table.terms.pace != LIVE or len(table.players) != 2 or table.automatic(1 - seat):
        return _("A win can be claimed only in a live game between two people.")
    if table.first_move:
        return _("A win can be claimed only once both players have moved.")
    return None


def seconds_gone(table: Table, seat: int, unseen: float, now: float) -> float:
    """How long this seat's opponent has been gone, given how long ago they last had the table open."""
    theirs = (
        line.at for line in reversed(table.play.log) if line.seat != seat and line.source == Source.PLAYER
    )
    return max(0.0, min(unseen, now - next(theirs, table.started_at or now)))


def objection(table: Table, seat: int, unseen: float, now: float) -> Objection:
    if reason := never(table, seat):
        return reason
    wait = CLAIM_AFTER_SECONDS - seconds_gone(table, seat, unseen, now)
    if wait <= 0:
        return None
    words = _("Your opponent was here a moment ago. If they stay away, you can claim the win in {seconds} s.")
    return format_lazy(words, seconds=math.ceil(wait))


def turn_claimable_at(table: Table, seat: int) -> float | None:
    """When this seat may have the present turn played for whoever it waits for. None if never."""
    awaited = table.waiting_for
    if table.terms.clock or not table.game.dealt or not awaited or seat in (*awaited, *table.play.left):
        return None
    return table.turn_began_at + (STALL_AGAIN_SECONDS if table.play.misses[awaited[0]] else STALL_SECONDS)


def turn_objection(table: Table, seat: int, now: float) -> Objection:
    moment = turn_claimable_at(table, seat)
    if moment is None:
        return _("A turn can be claimed only from another person, at a card table with no clock.")
    # A wait that is longer than any comes from a turn that began at a wrong date.
    if not 0 < moment - now <= 2 * STALL_SECONDS:
        return None
    words = _("Give them a moment. You can have their turn played in {seconds} s.")
    return format_lazy(words, seconds=math.ceil(moment - now))
