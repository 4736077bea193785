"""Which notices a change to a match causes, and which it outdates. This runs inside its transaction."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from django.db.models import Q
from django.utils import timezone

from matches.core.clocks import CORRESPONDENCE, LIVE
from matches.core.controls import offer_to
from matches.core.table import Player, Table, in_joining_order
from matches.models import Presence, Source, Status
from matches.store import Change
from matches.store.writing import moment

from .models import Kind, Notice

SETTLE = timedelta(seconds=3)
"""Time for a page to open, or a conditional move to answer, before anyone is disturbed."""
SHARE_LEFT_AT_REMINDER = 0.2
WATCHED_SECONDS = 600
"""A table that runs out this soon was a pairing or a rematch offer, whose own page says what happened."""


def record(change: Change) -> None:
    if change.before.status == Status.PLAYING and change.after.terms.pace == LIVE:
        return
    notices: list[Notice] = []
    outdated = Q()
    for player in _people(change.before):
        if kinds := list(_outdated(change, player)):
            outdated |= Q(user_id=player.user_id, kind__in=kinds)
    for player in _people(change.after):
        notices += [
            Notice(user_id=player.user_id, match_id=change.after.id, kind=kind, at=at)
            for kind, at in _caused(change, player)
        ]
    if outdated:
        Notice.objects.filter(outdated, match=change.after.id).delete()
    if notices:
        Notice.objects.bulk_create(notices)


def _outdated(change: Change, player: Player) -> Iterator[Kind]:
    before, after = change.before, change.after
    if player.presence == Presence.INVITED and not _is_invited(after, player):
        yield Kind.INVITATION
    if before.calls(player.user_id) and not after.calls(player.user_id):
        yield Kind.CALL
    if before.status != Status.PLAYING:
        return
    # The notice of a new turn tells of an offer that still stands.
    if offer_to(before, player.seat) and (
        _new_turn(change, player.seat) or _offer_changed(change, player.seat)
    ):
        yield Kind.OFFER
    had_or_has_turn = player.seat in before.waiting_for + after.waiting_for
    if change.ended or (had_or_has_turn and not _same_turn(change, player.seat)):
        yield from (Kind.TURN, Kind.REMINDER, Kind.STARTED)
    elif player.seat in before.running and not _same_deadline(change, player.seat):
        yield Kind.REMINDER


def _caused(change: Change, player: Player) -> Iterator[tuple[Kind, datetime]]:
    if kind := _news(change, player):
        yield kind, timezone.now() + SETTLE
    table, seat = change.after, player.seat
    running = table.terms.pace == CORRESPONDENCE and seat in table.running
    if running and not (_same_turn(change, seat) and _same_deadline(change, seat)):
        yield Kind.REMINDER, _reminder_time(table, seat)


def _news(change: Change, player: Player) -> Kind | None:
    """Nobody is told what they did themselves, or what a bot did when they have only bots for company."""
    before, after = change.before, change.after
    if _is_invited(after, player):
        return None if _is_invited(before, player) else Kind.INVITATION
    if after.calls(player.user_id):
        return None if before.calls(player.user_id) else Kind.CALL
    if after.started_at is None:
        return Kind.RESULT if change.ended and _was_waiting_in_vain(after, player) else None
    last = change.lines[-1] if change.lines else None
    if last and last.seat == player.seat and last.source == Source.PLAYER:
        return None
    if sum(other.bot_level is None for other in after.players) < 2 or player.seat in before.play.left:
        return None
    if change.ended:
        return Kind.RESULT
    if player.seat in after.play.left:
        return Kind.REPLACED
    if after.terms.pace != LIVE and _new_turn(change, player.seat):
        return Kind.TURN
    if offer_to(after, player.seat) and _offer_changed(change, player.seat):
        return Kind.OFFER
    arranged = not any(other.creator for other in after.players)
    if change.started and (arranged or player is not in_joining_order(after.players)[-1]):
        return Kind.STARTED
    return None


def _was_waiting_in_vain(table: Table, player: Player) -> bool:
    reason = table.outcome and table.outcome.reason
    if reason == "expired" and timezone.now().timestamp() - table.terms.created_at < WATCHED_SECONDS:
        return False
    return player.presence != Presence.INVITED and not (reason == "aborted" and player.creator)


def _reminder_time(table: Table, seat: int) -> datetime:
    """When a fifth of the clock is left. A clock that starts lower than that gets a fifth of what it has."""
    assert table.timing and table.terms.clock
    remaining = table.timing.remaining[seat]
    warning = SHARE_LEFT_AT_REMINDER * table.terms.clock.allowance
    if remaining <= warning:
        warning = SHARE_LEFT_AT_REMINDER * remaining
    return moment(table.timing.since + remaining - warning)


def _people(table: Table) -> list[Player]:
    return [player for player in table.players if player.user_id is not None]


def _is_invited(table: Table, player: Player) -> bool:
    seated = table.player(player.user_id)
    return table.status == Status.OPEN and seated is not None and seated.presence == Presence.INVITED


def _offer_changed(change: Change, seat: int) -> bool:
    return offer_to(change.before, seat) != offer_to(change.after, seat)


def _new_turn(change: Change, seat: int) -> bool:
    return seat in change.after.waiting_for and not _same_turn(change, seat)


def _same_turn(change: Change, seat: int) -> bool:
    before, after = change.before, change.after
    waiting = seat in before.waiting_for and seat in after.waiting_for
    return waiting and before.play.fresh_from == after.play.fresh_from


def _same_deadline(change: Change, seat: int) -> bool:
    before, after = change.before.deadline_of(seat), change.after.deadline_of(seat)
    return before is not None and after is not None and abs(before - after) < 1
