"""Starting a club, joining and leaving it, and who holds which role."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts import limits, revocation
from accounts.models import User
from accounts.players import no_such_player
from accounts.refusals import Refusal
from accounts.social import blocks, meeting
from accounts.social.models import Teaching
from tournaments.organising.terms import checked_name

from . import access, contests
from .access import Visit
from .models import ORGANISERS, Club, Joining, Kind, Member, Role, new_join_code


@transaction.atomic
def start(user: User, name: str, kind: str = Kind.CLUB, joining: str = Joining.LINK) -> Club:
    _check_free_to_join(user)
    name = checked_name(name)
    limits.check("clubs", user.pk)
    club = Club.objects.create(name=name, kind=kind, joining=Joining.LINK if kind == Kind.CLASS else joining)
    give_role(club, user, Role.OWNER)
    return club


def change(club: Club, **fields: str) -> None:
    """Sets any of `name`, `joining` and `notice`."""
    if club.is_class and fields.get("joining", Joining.LINK) != Joining.LINK:
        raise Refusal("invalid_joining", _("Nobody joins a class: its teachers make its pupils."))
    if "name" in fields:
        fields["name"] = checked_name(fields["name"])
    for name, value in fields.items():
        setattr(club, name, value)
    club.save(update_fields=list(fields))


def replace_link(club: Club) -> None:
    change(club, join_code=new_join_code())


def join(club: Club, user: User, *, invited: bool = False) -> Member:
    """Admits the user, or makes them wait for approval. The link admits at once, whatever the club."""
    with locked(club):
        known = Member.objects.filter(club=club, user=user).first()
        if known and not (invited and known.role == Role.WAITING):
            return known
        if club.is_class or (club.joining == Joining.LINK and not invited):
            raise access.no_such_club()
        _check_free_to_join(user)
        if Member.objects.filter(club=club).count() >= (most := settings.CAPS["club_members"]):
            raise Refusal("club_full", _("A club has at most %(n)d members.") % {"n": most}, 409)
        owners = set(_owners(club).values_list("user", flat=True))
        if owners & blocks.kept_from(user.pk):
            raise blocks.not_available()
        return give_role(club, user, Role.MEMBER if invited or club.joining == Joining.OPEN else Role.WAITING)


def add_teacher(club: Club, adder: User, name: str) -> Member:
    teacher = meeting.named(name, adder).filter(is_active=True).first()
    if teacher is None:
        raise no_such_player(name, "not_found", 404)
    if teacher.is_pupil or teacher.is_guest:
        raise Refusal("invalid_teacher", _("A teacher needs an ordinary account of their own."))
    if not meeting.may_meet(adder, teacher):
        raise blocks.not_available()
    with locked(club):
        if known := Member.objects.filter(club=club, user=teacher).first():
            return known
        _check_free_to_join(teacher)
        return give_role(club, teacher, Role.ORGANISER)


def set_role(visit: Visit, name: str, role: str) -> Member:
    """An organiser admits those who wait. Every other change is an owner's."""
    club = visit.as_organiser()
    with locked(club):
        member = _find(club, name)
        if role not in (ORGANISERS if club.is_class else (*ORGANISERS, Role.MEMBER)):
            raise Refusal("invalid_role", _("That role cannot be given here."))
        if role != Role.MEMBER or member.role in ORGANISERS:
            visit.as_owner()
        if role != Role.OWNER:
            _check_not_last_owner(member)
        return give_role(club, member.user, role)


def remove(visit: Visit, remover: User, name: str) -> None:
    """Anyone but a pupil may leave. Organisers remove members, and owners remove anyone."""
    oneself = User.objects.named(name).filter(pk=remover.pk).exists()
    club = visit.club if oneself else visit.as_organiser()
    with locked(club):
        member = _find(club, name)
        if member.role in ORGANISERS and not oneself:
            visit.as_owner()
        _check_not_last_owner(member)
        contests.withdraw(member.user, club.pk)
        member.delete()
        if club.is_class:
            Teaching.objects.filter(teacher=member.user, classroom=club.pk).delete()
            revocation.announce(member.user_id)  # an open socket may be watching a pupil


def members(club: Club) -> QuerySet[Member]:
    return Member.objects.admitted().filter(club=club).select_related("user")


def waiting(club: Club) -> QuerySet[Member]:
    return Member.objects.filter(club=club, role=Role.WAITING).select_related("user").order_by("pk")


def give_role(club: Club, user: User, role: str) -> Member:
    """Writes a role, with no question asked. In a class that makes a teacher."""
    if club.is_class:
        Teaching.objects.get_or_create(teacher=user, classroom=club.pk)
    return Member.objects.update_or_create(club=club, user=user, defaults={"role": role})[0]


@contextmanager
def locked(club: Club) -> Iterator[None]:
    """A transaction in which nobody else changes this club's people."""
    with transaction.atomic():
        if Club.objects.select_for_update(no_key=True).filter(pk=club.pk).first() is None:
            raise access.no_such_club()
        yield


def _find(club: Club, name: str) -> Member:
    named = Member.objects.filter(club=club, user__in=User.objects.named(name))
    member = named.select_related("user").first()
    if member is None:
        raise no_such_player(name, "not_found", 404)
    if member.role == Role.PUPIL:
        raise Refusal(
            "managed_pupil", _("A pupil stays until a teacher moves, releases or deletes them."), 403
        )
    return member


def _owners(club: Club | int) -> QuerySet[Member]:
    return Member.objects.filter(club=club, role=Role.OWNER, user__is_active=True)


def _check_not_last_owner(member: Member) -> None:
    if member.role == Role.OWNER and not _owners(member.club_id).exclude(pk=member.pk).exists():
        raise Refusal(
            "last_owner", _("Someone must stay in charge. Make another person an owner first."), 409
        )


def _check_free_to_join(user: User) -> None:
    if user.is_guest:
        raise Refusal("account_required", _("Create an account to start or join a club."), 403)
    if user.is_pupil:
        raise Refusal("managed_pupil", _("A pupil belongs only to their own class."), 403)
    if Member.objects.filter(user=user).count() >= (most := settings.CAPS["clubs_per_user"]):
        detail = _("One person can be in at most %(n)d clubs and classes.") % {"n": most}
        raise Refusal("too_many_clubs", detail, 409)
