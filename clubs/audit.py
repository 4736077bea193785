"""For `verify`: that a class's members, its teachers' rights and its pupils' protection agree."""

from collections.abc import Iterator

from accounts.models import User
from accounts.social.models import Teaching
from matches.audit.walk import Fault

from .models import ORGANISERS, Card, Club, Member, Role


def check(club_ids: list[int]) -> Iterator[Fault]:
    for club in Club.objects.filter(pk__in=club_ids):
        yield from (Fault(f"Club {club.pk}", problem) for problem in _problems(club))


def _problems(club: Club) -> Iterator[str]:
    roles = dict(Member.objects.filter(club=club).values_list("user", "role"))
    pupils = {user for user, role in roles.items() if role == Role.PUPIL}
    teachers = {user for user, role in roles.items() if role in ORGANISERS and club.is_class}
    protected = set(User.objects.filter(classroom=club.pk).values_list("pk", flat=True))
    teaching = set(Teaching.objects.filter(classroom=club.pk).values_list("teacher", flat=True))
    carded = set(Card.objects.filter(user__in=pupils).values_list("user", flat=True))
    if odd := pupils ^ protected:
        yield f"its pupils are not the users whom it protects: {sorted(odd)}"
    if odd := teachers ^ teaching:
        yield f"its teachers are not the users who can see its pupils: {sorted(odd)}"
    if odd := pupils - carded:
        yield f"these pupils have no card: {sorted(odd)}"
    if pupils and not teachers:
        yield "it has pupils and no teacher"
