"""Starting and ending a vacation. Its row and all its clocks change in one transaction."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import limits
from accounts.models import User
from accounts.prepared import prepared
from accounts.refusals import Refusal
from matches import store
from matches.core.clocks import CORRESPONDENCE
from matches.core.table import Table
from matches.models import EventKind, Seat, Status
from matches.notices import services as notices
from matches.notices.models import Kind
from matches.play import commits
from matches.play.events import Event, events_of
from matches.play.outages import heartbeat
from matches.store import Change

from . import allowance, clocks
from .models import Vacation

logger = logging.getLogger(__name__)

GRACE = timedelta(hours=12)
"""The least on a waiting clock when a vacation starts or ends by itself, with the player not there."""

_counted_up_to = 0.0
"""The stop of the last outage that this process has added to the vacations."""


def current(user_id: int) -> Vacation | None:
    return next(iter(_active(user_id)), None)


@prepared
def _active(user_id: int) -> QuerySet[Vacation]:
    return Vacation.objects.filter(user=user_id, active=True).order_by("pk")


def start(user: User) -> None:
    """Starting twice changes nothing."""
    limits.check("vacations", user.pk)
    with _turn_of(user.pk):
        if current(user.pk):
            return
        now = timezone.now()
        days = allowance.left(user.pk, now)
        if not days:
            raise Refusal("no_vacation_left", _("You have used all of this year’s vacation."), 409)
        _cover(Vacation.objects.create(user=user, started_at=now, ends_at=allowance.runs_out(now, days)))


def end(user: User) -> None:
    with _turn_of(user.pk):
        if vacation := current(user.pk):
            _end(vacation)


def end_spent() -> None:
    """Ends the vacations whose allowance has run out, once outages have been added to them."""
    global _counted_up_to
    heartbeat.catch_up()
    stop = heartbeat.known_up_to()
    if stop != _counted_up_to:
        _recount()
        _counted_up_to = stop if stop <= timezone.now().timestamp() else _counted_up_to
    spent = Vacation.objects.filter(active=True, ends_at__lte=timezone.now())
    for user_id in list(spent.values_list("user", flat=True)):
        try:
            with _turn_of(user_id):
                if vacation := spent.filter(user=user_id).first():
                    _end(vacation)
        except Exception:
            logger.exception("The vacation of user %s could not be ended", user_id)


def rewind() -> None:
    """After the date has gone back: no vacation started, or was ended, later than now."""
    now = timezone.now()
    Vacation.objects.filter(started_at__gt=now).update(started_at=now)
    Vacation.objects.filter(active=False, ends_at__gt=now).update(ends_at=now)
    _recount()


def _recount() -> None:
    """Sets when each vacation that is on will run out, from the days that its player has left."""
    now = timezone.now()
    for vacation in Vacation.objects.filter(active=True):
        if days := allowance.left(vacation.user_id, min(now, vacation.ends_at)):
            Vacation.objects.filter(pk=vacation.pk, active=True).update(ends_at=allowance.runs_out(now, days))


def may_pause(event: Event) -> bool:
    """Whether a match has started whose clocks a vacation would stop."""
    terms = event.table.terms
    return event.kind == EventKind.STARTED and terms.pace == CORRESPONDENCE and terms.pausable


def cover_new_match(event: Event) -> None:
    """Stops the clocks of whoever was on vacation when the match started."""
    away = Vacation.objects.filter(user__in=[player.user_id for player in event.table.players], active=True)
    for user_id in list(away.values_list("user", flat=True)):
        with _turn_of(user_id):
            if vacation := current(user_id):
                _cover(vacation)


def cover_new_matches(changes: Sequence[Change]) -> None:
    """`cover_new_match`, for a caller that has changes rather than events."""
    for event in filter(may_pause, events_of(changes)):
        cover_new_match(event)


def rescue(table: Table, now: float) -> None:
    """Just before a flag: stops the clocks of whoever is on vacation, or asked to be sent on one."""
    if table.terms.pace != CORRESPONDENCE or not table.terms.pausable:
        return
    for player in table.players:
        if player.user_id is None or not clocks.is_late(table, player.seat, now):
            continue
        with _turn_of(player.user_id) as user:
            if vacation := current(player.user_id):
                _cover(vacation)
            # A move may have come in since the table was read.
            elif user and user.auto_vacation and clocks.is_late(store.load(table.id), player.seat, now):
                _start_by_itself(user)


def _start_by_itself(user: User) -> None:
    """It counts from `GRACE` ago: that pays for the time that the clocks get back."""
    now = timezone.now()
    days = allowance.left(user.pk, now)
    if not days or not user.is_active:
        return
    grace = min(GRACE, days)
    ends_at = allowance.runs_out(now, days - grace)
    Vacation.objects.create(user=user, started_at=now - grace, ends_at=ends_at, automatic=True)
    least = GRACE.total_seconds()
    _at_every_table(user.pk, lambda table, seat: clocks.stop_with(table, seat, now.timestamp(), least))
    notices.tell(user.pk, Kind.VACATION_STARTED)


def _cover(vacation: Vacation) -> None:
    since = vacation.started_at.timestamp()
    _at_every_table(vacation.user_id, lambda table, seat: clocks.stop(table, seat, since))


def _end(vacation: Vacation) -> None:
    now, since = timezone.now(), vacation.started_at.timestamp()
    spent = vacation.ends_at <= now
    least = GRACE.total_seconds() if spent else 0
    _at_every_table(
        vacation.user_id,
        lambda table, seat: clocks.restart(clocks.stop(table, seat, since), seat, now.timestamp(), least),
    )
    vacation.active, vacation.ends_at = False, min(now, vacation.ends_at)
    vacation.save()
    notices.withdraw(vacation.user_id)
    if spent:
        notices.tell(vacation.user_id, Kind.VACATION_ENDED)


def _at_every_table(user_id: int, decide: Callable[[Table, int], Table]) -> None:
    def decide_here(table: Table) -> Table:
        seat = table.seat_of(user_id)
        return table if seat is None else decide(table, seat)

    requests = [commits.Request(match_id, decide_here) for match_id in _match_ids(user_id)]
    for result in commits.perform_all(requests):
        if isinstance(result, Exception):
            raise result


def _match_ids(user_id: int) -> list[str]:
    seats = Seat.objects.filter(user=user_id, active=True, pace=CORRESPONDENCE, match__status=Status.PLAYING)
    return list(seats.filter(match__pausable=True).values_list("match_id", flat=True))


@contextmanager
def _turn_of(user_id: int) -> Iterator[User | None]:
    """A transaction in which nobody else changes this player's vacation."""
    store.load_many(_match_ids(user_id))  # Replays the logs now, rather than with the lock held.
    with transaction.atomic():
        yield User.objects.select_for_update(no_key=True).filter(pk=user_id).first()
