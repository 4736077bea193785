"""Deleting an account. Its matches stay with the other players, with nobody's name on its seats."""

from django.db import transaction

from accounts.models import User
from accounts.refusals import Refusal
from accounts.revocation import revoke_everything
from matches import store
from matches.core import refusals
from matches.core.play import RESIGN
from matches.core.table import Table
from matches.models import Seat, Status
from matches.play import services

_TRIES = 3


def delete_account(user: User) -> None:
    # A table may start, or an invitation arrive, while the others are being left.
    for _ in range(_TRIES):
        for table in services.my_tables(user):
            _give_up(table, user)
        if _delete_if_unseated(user):
            return
    raise refusals.unavailable()


def _give_up(table: Table, user: User) -> None:
    try:
        if table.status == Status.OPEN:
            services.leave(table.id, user)
        else:
            services.act(table.id, user, table.seq, RESIGN)
    except Refusal as refusal:
        if refusal.code not in ("finished", "already_started"):
            raise


@transaction.atomic
def _delete_if_unseated(user: User) -> bool:
    # On PostgreSQL this lock holds back any new seat that points at the user.
    doomed = User.objects.select_for_update().filter(pk=user.pk).first()
    if Seat.objects.filter(user=user, active=True).exists():
        return False
    if doomed:
        store.outdate(user.pk)
        revoke_everything(user)
        doomed.delete()
    return True
