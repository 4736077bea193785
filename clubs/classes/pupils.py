"""What a teacher does with pupils' accounts."""

import secrets
from collections.abc import Sequence
from contextlib import suppress

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from accounts import limits, names, revocation
from accounts.models import User
from accounts.players import no_such_player
from accounts.refusals import Refusal
from accounts.social.models import Follow
from clubs import contests, membership
from clubs.models import Card, Club, Member, Role
from community.personal_data.deletion import delete_account
from matches import store
from matches.models import Match, Seat, Status
from matches.notices.models import Device
from matches.play import services

from . import cards, register
from .vocabulary import WORDS


def of(club: Club) -> QuerySet[User]:
    return User.objects.filter(classroom=club.pk)


def by_name(club: Club) -> list[User]:
    return sorted(of(club), key=lambda pupil: (register.plain(pupil.real_name), pupil.pk))


def find(club: Club, username: str) -> User:
    pupil = User.objects.named(username).filter(classroom=club.pk).first()
    if pupil is None:
        raise no_such_player(username, "not_found", 404)
    return pupil


def add(club: Club, teacher: User, given: Sequence[str], expected: int | None = None) -> list[cards.Printed]:
    """Makes a pupil for every name, or none. `expected` is how many the class should have beforehand."""
    real_names = register.checked(given)
    check_room(club, len(real_names))
    limits.check("pupil_lists", teacher.pk)
    drawn = [cards.draw() for _name in real_names]  # the slow part, before anything is locked
    with membership.locked(club):
        if expected not in (None, of(club).count()):
            raise Refusal("stale", _("The class has changed since this preview. Check the names again."), 409)
        check_room(club, len(real_names))
        made = _create(club, teacher, real_names)
        Member.objects.bulk_create(Member(club=club, user=pupil, role=Role.PUPIL) for pupil in made)
        return cards.issue(made, drawn)


def renew_cards(club: Club, teacher: User, pupils: Sequence[User]) -> list[cards.Printed]:
    """The old cards stop working, and whoever came in with one is signed out."""
    limits.check("cards", teacher.pk)
    drawn = [cards.draw() for _pupil in pupils]
    with membership.locked(club):
        still_here = set(of(club).values_list("pk", flat=True))
        pupils = [pupil for pupil in pupils if pupil.pk in still_here]
        sign_out(pupils)
        return cards.issue(pupils, drawn[: len(pupils)])


@transaction.atomic
def sign_out(pupils: Sequence[User]) -> None:
    User.objects.filter(pk__in=[pupil.pk for pupil in pupils]).update(session_epoch=F("session_epoch") + 1)
    Device.objects.filter(user__in=pupils).delete()
    for pupil in pupils:
        revocation.revoke_everything(pupil)


@transaction.atomic
def rename(pupil: User, name: str) -> None:
    (pupil.real_name,) = register.checked([name])
    User.objects.filter(pk=pupil.pk, classroom__isnull=False).update(real_name=pupil.real_name)
    store.outdate(pupil.pk)


def move(pupil: User, to: Club) -> None:
    """The pupil keeps their card and their history, and from now on meets the other class."""
    if pupil.classroom == to.pk:
        return
    with membership.locked(to):
        check_room(to, 1)
        _take_from_class(pupil)
        Member.objects.filter(user=pupil).update(club=to)
        pupil.classroom = to.pk
        pupil.save(update_fields=["classroom"])
        _part_from_classmates(pupil)
    _leave_open_tables(pupil)


def release(pupil: User, username: str = "") -> str:
    """Makes it an ordinary account, with its matches and ratings. Gives its first password."""
    password = "-".join(secrets.SystemRandom().sample(WORDS, cards.WORDS_ON_A_CARD + 1))
    pupil.set_password(password)
    try:
        with transaction.atomic():
            _take_from_class(pupil)
            if username:
                names.validate(username)
            pupil.username = names.tidy(username) or pupil.username
            pupil.classroom, pupil.real_name = None, ""
            pupil.save(update_fields=["username", "password", "classroom", "real_name"])
            Member.objects.filter(user=pupil).delete()
            Card.objects.filter(user=pupil).delete()
            _part_from_classmates(pupil)
            store.outdate(pupil.pk)
    except ValidationError as error:
        raise Refusal("invalid_name", error.messages[0], field="username") from None
    except IntegrityError:
        raise Refusal("name_taken", names.taken().messages[0], field="username") from None
    _leave_open_tables(pupil)
    return password


def delete(pupils: Sequence[User]) -> None:
    """Deletes the accounts, and every match of theirs in which no person is left."""
    for pupil in pupils:
        played = list(pupil.seats.values_list("match_id", flat=True))
        delete_account(pupil)
        people = Seat.objects.filter(match=OuterRef("pk"), user__isnull=False)
        Match.objects.filter(~Exists(people), pk__in=played).delete()


def _create(club: Club, teacher: User, real_names: list[str], tries: int = 3) -> list[User]:
    shared = {"classroom": club.pk, "time_zone": teacher.time_zone, "mail_notices": User.MailNotices.NEVER}
    pupils = [
        User(username=username, real_name=name, password=make_password(None), **shared)
        for username, name in zip(cards.free_usernames(len(real_names)), real_names, strict=True)
    ]
    try:
        with transaction.atomic():
            return User.objects.bulk_create(pupils)
    except IntegrityError:  # another class drew one of these usernames at the same moment
        if tries == 1:
            raise
        return _create(club, teacher, real_names, tries - 1)


def check_room(club: Club, more: int) -> None:
    most, total = settings.CAPS["class_pupils"], of(club).count() + more
    if total > most:
        detail = _("A class has at most %(most)d pupils, and this would make %(total)d.")
        raise Refusal("too_many_pupils", detail % {"most": most, "total": total}, field="names")


def _take_from_class(pupil: User) -> None:
    """Locks the pupil, unless another teacher has just moved or released them."""
    contests.withdraw(pupil, pupil.classroom or 0)
    if not User.objects.select_for_update(no_key=True).filter(pk=pupil.pk, classroom=pupil.classroom).first():
        raise no_such_player(pupil.username, "not_found", 404)


def _part_from_classmates(pupil: User) -> None:
    Follow.objects.filter(Q(follower=pupil) | Q(followed=pupil)).delete()
    sign_out([pupil])


def _leave_open_tables(pupil: User) -> None:
    for match_id in pupil.seats.filter(active=True, match__status=Status.OPEN).values_list(
        "match", flat=True
    ):
        with suppress(Refusal):  # it has just started or closed
            services.leave(match_id, pupil)
