"""Which clubs exist for someone, and what they may do in one."""

from dataclasses import dataclass

from django.contrib.auth.models import AnonymousUser
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Refusal

from .models import ORGANISERS, Club, Joining, Kind, Member, Role

LARGEST_ID = 2**63 - 1


@dataclass(frozen=True, slots=True)
class Visit:
    """Someone at a club. Each `as_…` gives the club, or refuses whoever is not that."""

    club: Club
    role: str
    """Empty for an outsider."""

    @property
    def is_member(self) -> bool:
        return self.role not in ("", Role.WAITING)

    @property
    def is_organiser(self) -> bool:
        return self.role in ORGANISERS

    @property
    def is_owner(self) -> bool:
        return self.role == Role.OWNER

    @property
    def is_teacher(self) -> bool:
        return self.is_organiser and self.club.is_class

    def as_member(self) -> Club:
        if not self.is_member:
            raise members_only()
        return self.club

    def as_organiser(self) -> Club:
        if not self.is_organiser:
            raise Refusal("not_organiser", _("Only the organisers or teachers can do that."), 403)
        return self.club

    def as_owner(self) -> Club:
        if not self.is_owner:
            raise Refusal("not_owner", _("Only an owner can do that."), 403)
        return self.club

    def as_teacher(self) -> Club:
        if not self.as_organiser().is_class:
            raise Refusal("not_a_class", _("Only a class has pupils, and this is a club."), 409)
        return self.club


def visit(club_id: int, viewer: User | AnonymousUser) -> Visit:
    """A class, or a club that is joined only by its link, does not exist for outsiders."""
    if abs(club_id) > LARGEST_ID:  # SQLite cannot even be asked
        raise no_such_club()
    mine = Member.objects.filter(club=club_id, user=viewer.pk or 0).select_related("club").first()
    if mine:
        return Visit(mine.club, mine.role)
    if club := listed_for(viewer).filter(pk=club_id).first():
        return Visit(club, "")
    raise no_such_club()


def listed_for(viewer: User | AnonymousUser) -> QuerySet[Club]:
    if isinstance(viewer, User) and viewer.is_pupil:
        return Club.objects.none()
    return Club.objects.filter(kind=Kind.CLUB).exclude(joining=Joining.LINK)


def invited_to(code: str) -> Club | None:
    """The club whose link has this code. A class has no link."""
    return Club.objects.filter(kind=Kind.CLUB, join_code=code).first() if code.isprintable() else None


def memberships(user_id: int | None) -> QuerySet[Member]:
    return Member.objects.filter(user=user_id or 0).select_related("club").order_by("club__name", "pk")


def belongs(viewer: User | AnonymousUser, club_id: int) -> bool:
    return Member.objects.admitted().filter(club=club_id, user=viewer.pk or 0).exists()


def organises(viewer: User | AnonymousUser, club_id: int) -> bool:
    return Member.objects.filter(club=club_id, user=viewer.pk or 0, role__in=ORGANISERS).exists()


def no_such_club() -> Refusal:
    return Refusal("not_found", _("There is no such club or class."), 404)


def members_only() -> Refusal:
    return Refusal("members_only", _("This is only for the club’s members."), 403)
