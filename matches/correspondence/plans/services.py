"""Reading and changing one's own plan. Nothing here touches the match, so nobody else hears of it."""

from typing import NamedTuple

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Refusal
from matches import store
from matches.core import controls, refusals
from matches.core.table import Table
from matches.models import Match, Status
from matches.play.onlookers import table_for

from . import lines
from .lines import Line
from .models import Plan


class Planned(NamedTuple):
    table: Table
    lines: list[Line]


@transaction.atomic
def read(match_id: str, user: User) -> Planned:
    table = _hold(match_id, user)
    plan = Plan.objects.filter(match=table.id, user=user).first()
    return Planned(table, plan.lines if plan else [])


@transaction.atomic
def add_line(match_id: str, user: User, seq: int, line: Line) -> Planned:
    """`line` runs from the present position to one of the player's replies."""
    table, planned = read(match_id, user)
    _check_time_to_plan(table, user, seq)
    own_turn = table.seat_of(user.pk) in table.to_act
    assert table.play.state is not None
    lines.labels(table.play.state, line)
    return _keep(table, user, lines.with_line(planned, line, own_turn))


@transaction.atomic
def remove(match_id: str, user: User, start: Line) -> Planned:
    """Deletes the lines that begin with these moves. With none, that is every line."""
    table, planned = read(match_id, user)
    return _keep(table, user, [line for line in planned if line[: len(start)] != start])


def _hold(match_id: str, user: User) -> Table:
    """The table, with its moves held back until the transaction ends, so that none slips past the plan."""
    if table_for(match_id, user).player(user.pk) is None:
        raise refusals.not_seated()
    Match.objects.select_for_update().only("id").get(id=match_id)
    return store.load(match_id)


def _check_time_to_plan(table: Table, user: User, seq: int) -> None:
    if not lines.allowed(table):
        raise Refusal("no_plans", _("Conditional moves are for board games played by correspondence."), 409)
    if table.over:
        raise refusals.finished()
    if table.status == Status.OPEN:
        raise Refusal("not_started", controls.NOT_STARTED, 409)
    about_to_move = Plan.objects.filter(match=table.id, user=user, due=True).exists()
    if about_to_move or not table.play.fresh_from <= seq <= table.seq:
        raise refusals.stale()


def _keep(table: Table, user: User, planned: list[Line]) -> Planned:
    if planned:
        Plan.objects.update_or_create(
            match_id=table.id, user=user, defaults={"lines": planned, "seq": table.seq}
        )
    else:
        Plan.objects.filter(match=table.id, user=user).delete()
    return Planned(table, planned)
