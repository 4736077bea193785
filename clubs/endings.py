"""Deleting a club, and what becomes of one whose last owner is banned or deleted."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Refusal
from accounts.social.models import Teaching

from . import contests, membership, tables
from .classes import pupils
from .models import ORGANISERS, Club, Kind, Member, Role


def delete(club: Club) -> None:
    """A class takes its pupils with it. They go first, so a delete that is cut short can be repeated."""
    tables.close_waiting(club)
    contests.cancel_all(club)
    while True:
        pupils.delete(list(pupils.of(club)))
        with membership.locked(club):
            if not pupils.of(club).exists():  # another teacher may have just added some
                Teaching.objects.filter(classroom=club.pk).delete()
                contests.of(club).delete()
                club.delete()
                return


def check_no_class_depends_on(user: User) -> None:
    """Refuses to delete the account of a class's only teacher."""
    for club in _owned_by(user).filter(kind=Kind.CLASS):
        if pupils.of(club).exists() and not _others(club, user).filter(role__in=ORGANISERS).exists():
            detail = _(
                "You are the only teacher of “%(name)s”. First add another teacher, or delete the class."
            )
            raise Refusal("last_teacher", detail % {"name": club.name}, 409)


def hand_over(user: User) -> None:
    """Finds a new owner for whatever only this user owns: an organiser, a member, or the site's staff."""
    for club in _owned_by(user):
        others = _others(club, user).order_by("joined_at", "pk")
        if others.filter(role=Role.OWNER).exists():
            continue
        heir = others.filter(role=Role.ORGANISER).first() or others.filter(role=Role.MEMBER).first()
        if successor := (heir.user if heir else _staff_for(club, user)):
            membership.give_role(club, successor, Role.OWNER)


def clear_empty() -> None:
    """Deletes the clubs whose every member has deleted their account."""
    for club in Club.objects.exclude(pk__in=Member.objects.admitted().values("club")):
        delete(club)


def _owned_by(user: User) -> QuerySet[Club]:
    return Club.objects.filter(pk__in=Member.objects.filter(user=user, role=Role.OWNER).values("club"))


def _others(club: Club, user: User) -> QuerySet[Member]:
    return membership.members(club).filter(user__is_active=True).exclude(user=user)


def _staff_for(club: Club, leaving: User) -> User | None:
    if not pupils.of(club).exists():
        return None
    staff = User.objects.filter(is_staff=True, is_active=True, classroom=None).exclude(pk=leaving.pk)
    return staff.order_by("-is_superuser", "pk").first()
