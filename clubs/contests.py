"""A club's tournaments: its champions, entering a whole class, and people who leave in the middle."""

import random
from contextlib import suppress
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Refusal
from accounts.social import meeting
from matches.play import presence
from tournaments.entering import entries, leaving
from tournaments.models import Entry, Member, Organiser, Stage, Tournament
from tournaments.organising import controls

from .models import Club

CHAMPIONS_SHOWN = 20
UNFINISHED = (Stage.OPEN, Stage.PLAYING)


class Champion(NamedTuple):
    tournament: Tournament
    name: str


def of(club: Club) -> QuerySet[Tournament]:
    return Tournament.objects.filter(club=club.pk)


def champions(club: Club, viewer: User) -> list[Champion]:
    """The winners of its latest tournaments."""
    won = Entry.objects.filter(tournament__club=club.pk, tournament__status=Stage.FINISHED, place=1)
    latest = list(
        won.select_related("tournament").order_by("-tournament__finished_at", "pk")[:CHAMPIONS_SHOWN]
    )
    people = list(
        meeting.visible(Member.objects.filter(entry__in=latest), viewer, "user").select_related("user")
    )

    def name(entry: Entry) -> str:
        known = " & ".join(member.user.shown_name for member in people if member.entry_id == entry.pk)
        return entry.name or known or _("Former member")

    return [Champion(entry.tournament, name(entry)) for entry in latest]


def enter_class(club: Club, teacher: User, tournament_id: str, only_online: bool = False) -> int:
    """Enters the pupils, in teams drawn by lot where the game has them. Gives the number of new entries."""
    if not (tournament_id.isalnum() and of(club).filter(pk=tournament_id).exists()):
        raise Refusal("not_found", _("This class has no such tournament."), 404)
    pupils = list(User.objects.filter(classroom=club.pk))
    if only_online:
        online = presence.online(pupil.pk for pupil in pupils)
        pupils = [pupil for pupil in pupils if pupil.pk in online]
    return len(entries.enter_all(tournament_id, teacher, random.sample(pupils, len(pupils))))


def withdraw(user: User, club_id: int) -> None:
    """For someone who leaves a club, so that no later round seats them with its members."""
    places = Member.objects.filter(user=user, tournament__club=club_id, tournament__status__in=UNFINISHED)
    for tournament_id, entry_id in places.order_by("tournament").values_list("tournament", "entry"):
        with suppress(Refusal):  # it has just finished
            leaving.withdraw(tournament_id, entry_id, user)
    Organiser.objects.filter(user=user, tournament__club=club_id).delete()


def cancel_all(club: Club) -> None:
    for tournament_id in of(club).filter(status__in=UNFINISHED).values_list("pk", flat=True):
        with suppress(Refusal):  # it has just finished
            controls.cancel(tournament_id)
