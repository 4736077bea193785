"""Deleting an account, whole or not at all. Opponents keep its matches, with no name on its seats."""

import random
import time
from collections.abc import Callable

from django.db import OperationalError, connection, transaction

from accounts import held_names
from accounts.models import User
from accounts.refusals import Refusal
from accounts.revocation import revoke_everything
from matches import store
from matches.core import refusals
from matches.core.play import RESIGN
from matches.core.table import Table
from matches.models import Match, Seat, Status
from matches.play import services
from matches.store import failures

before_deletion: list[Callable[[User], None]] = []
"""Called in the deletion's transaction, before the user's tables are left. `config/listeners.py` fills it."""
objections: list[Callable[[User], None]] = []
"""Each may refuse a player's own wish to be deleted, until they have settled something."""

_TRIES = 10
# Well under PostgreSQL's `deadlock_timeout`, so that in a tangle it is the deletion that steps back.
_LOCK_PATIENCE = "200ms"


def delete_account(user: User) -> None:
    for attempt in range(_TRIES):
        try:
            return _delete(user.pk)
        except OperationalError as error:
            if failures.out_of_reach(error):
                raise
        except Refusal as refusal:
            if refusal.code != "unavailable":
                raise
        time.sleep(random.uniform(0, 0.05 * attempt))
    raise refusals.unavailable()


@transaction.atomic
def _delete(user_id: int) -> None:
    user = _lock(user_id)
    if user is None:
        return
    for prepare in before_deletion:
        prepare(user)
    for table in services.my_tables(user):
        _give_up(table, user)
    store.outdate(user.pk)
    revoke_everything(user)
    if not user.is_guest:
        held_names.hold(user.username)
    user.delete()


def _lock(user_id: int) -> User | None:
    """Holds the user and their tables still. On SQLite the transaction has done so already."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT set_config('lock_timeout', %s, true)", [_LOCK_PATIENCE])
    # Tables first, as every change to a match takes them. The user's lock then holds back any new seat.
    seats = Seat.objects.filter(user=user_id, active=True)
    list(Match.objects.filter(id__in=seats.values("match")).select_for_update().order_by("id").values("id"))
    return User.objects.select_for_update().filter(pk=user_id).first()


def _give_up(table: Table, user: User) -> None:
    try:
        if table.status == Status.OPEN:
            services.leave(table.id, user)
        else:
            services.act(table.id, user, table.seq, RESIGN)
    except Refusal as refusal:
        if refusal.code == "already_started":
            _give_up(store.load(table.id), user)
        elif refusal.code != "finished":
            raise
