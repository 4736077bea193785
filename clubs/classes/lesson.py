"""A lesson: who is in the room, and pairing them all at once."""

import random
from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import combinations, groupby
from typing import Any, NamedTuple

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import limits
from accounts.models import User
from accounts.refusals import Refusal
from accounts.social import meeting
from clubs import membership
from clubs.models import Club
from matches.core.clocks import CORRESPONDENCE
from matches.core.table import Table
from matches.models import Seat, Status
from matches.play import opening, presence
from matches.play.arranging import Place, arrange

from . import pupils

EASIEST_BOT = 1
RECENT = timedelta(days=14)
UNTIMED_BUSY = timedelta(hours=2)
GRACE_SECONDS = 120
"""For the first move. A child needs longer than usual to notice that the game has begun."""

Pair = frozenset[int]


class Attendance(NamedTuple):
    pupil: User
    online: bool
    match_id: str | None
    """The match that keeps them busy."""

    @property
    def free(self) -> bool:
        return self.online and self.match_id is None and self.pupil.is_active


def attendance(club: Club) -> list[Attendance]:
    """Every pupil, by name. A live match keeps them busy, and so for a while does the class's untimed one."""
    everyone = pupils.by_name(club)
    online = presence.online(pupil.pk for pupil in everyone)
    playing = Seat.objects.filter(user__classroom=club.pk, active=True, match__status=Status.PLAYING)
    just_arranged = ~Q(match__origin="") & Q(match__started_at__gte=timezone.now() - UNTIMED_BUSY)
    now_playing = playing.exclude(pace=CORRESPONDENCE).filter(~Q(pace="") | just_arranged)
    busy = dict(now_playing.values_list("user", "match"))
    return [Attendance(pupil, pupil.pk in online, busy.get(pupil.pk)) for pupil in everyone]


def pair_the_room(club: Club, teacher: User, game: str, **wishes: Any) -> list[Table]:
    """Seats every pupil who is online and free. Bots fill the seats left over, at an unrated table."""
    terms = opening.settle_terms(game, **wishes, origin=club.origin, grace=GRACE_SECONDS)
    limits.check("pairings", teacher.pk)
    with membership.locked(club):  # so that a second tap finds everyone busy
        free = {each.pupil.pk: each.pupil for each in attendance(club) if each.free}
        if not free:
            raise Refusal("nobody_free", _("No pupil is online and free to play right now."), 409)
        order = random.sample(list(free), len(free))
        tables = []
        for group in groups(order, terms.setup.seats, _meetings(club), meeting.apart(order)):
            bots = [Place(EASIEST_BOT)] * (terms.setup.seats - len(group))
            line_up = [*(Place(free[pk]) for pk in group), *bots]
            tables.append(arrange(replace(terms, rated=terms.rated and not bots), line_up))
        return tables


def groups(order: Sequence[int], size: int, met: Counter[Pair], apart: Container[Pair]) -> list[list[int]]:
    """Fills one table after another, each time with whoever has met its players least."""
    waiting, made = list(order), []
    while waiting:
        group = [waiting.pop(0)]
        while len(group) < size:
            pairs = {other: [frozenset((other, pk)) for pk in group] for other in waiting}
            costs = {
                other: sum(met[pair] for pair in its)
                for other, its in pairs.items()
                if not any(pair in apart for pair in its)
            }
            if not costs:
                break
            group.append(min(costs, key=costs.__getitem__))
            waiting.remove(group[-1])
        made.append(group)
    return made


def _meetings(club: Club) -> Counter[Pair]:
    """How often each two pupils have played lately."""
    seats = Seat.objects.filter(user__classroom=club.pk, finished_at__gte=timezone.now() - RECENT)
    by_match = groupby(seats.order_by("match").values_list("match", "user"), key=lambda seat: seat[0])
    return Counter(
        frozenset((one[1], other[1])) for _match, table in by_match for one, other in combinations(table, 2)
    )
