"""Who may see a tournament, organise it and enter it. A club's rules come from the lists below."""

from collections.abc import Callable

from django.contrib.auth.models import AnonymousUser
from django.db.models import QuerySet
from django.http import Http404
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Refusal
from accounts.social import meeting

from .models import Member, Organiser, Tournament

Viewer = User | AnonymousUser
ClubRule = Callable[[Viewer, int], bool]
"""Takes someone and a club's id. One yes is enough, so with no rule listed there are no clubs."""

club_organisers: list[ClubRule] = []
club_viewers: list[ClubRule] = []
club_entrants: list[ClubRule] = []


def find(tournament_id: str, viewer: Viewer) -> Tournament:
    """The tournament at an address. A private one is found by whoever has its link or its code."""
    tournament = Tournament.objects.filter(pk=tournament_id).first() if tournament_id.isalnum() else None
    if tournament is None or not may_see(viewer, tournament):
        raise Http404
    return tournament


def find_to_organise(tournament_id: str, viewer: Viewer) -> Tournament:
    tournament = find(tournament_id, viewer)
    check_organiser(viewer, tournament)
    return tournament


def may_see(viewer: Viewer, tournament: Tournament) -> bool:
    if tournament.club is None:
        return not _is_pupil(viewer)
    return any(rule(viewer, tournament.club) for rule in club_viewers)


def may_organise_for(viewer: Viewer, club: int) -> bool:
    return any(rule(viewer, club) for rule in club_organisers)


def may_play_for(viewer: Viewer, club: int) -> bool:
    return any(rule(viewer, club) for rule in club_entrants)


def organises(viewer: Viewer, tournament: Tournament) -> bool:
    if viewer.pk is None:
        return False
    if viewer.is_staff and viewer.has_perm("tournaments.change_tournament"):  # a moderator
        return True
    if tournament.club is not None and may_organise_for(viewer, tournament.club):
        return True
    return tournament.organisers.filter(user=viewer.pk).exists()


def check_organiser(viewer: Viewer, tournament: Tournament) -> None:
    if not organises(viewer, tournament):
        raise Refusal("not_organiser", _("Only an organiser of this tournament can do that."), 403)


def check_entrant(user: User, tournament: Tournament) -> None:
    """Refuses someone who may not play in it."""
    if tournament.rated and user.is_guest:
        raise Refusal("account_required", _("Create an account to enter a rated tournament."), 403)
    if tournament.club is not None:
        if not may_play_for(user, tournament.club):
            raise Refusal("not_member", _("This tournament is for the club’s members."), 403)
    elif user.is_pupil or not _welcome(user, tournament):
        raise Refusal("not_available", _("This tournament is not available."), 403)


def listed(viewer: Viewer) -> QuerySet[Tournament]:
    """The public tournaments."""
    public = Tournament.objects.filter(private=False, club=None)
    return public.none() if _is_pupil(viewer) else public


def own(user_id: int) -> QuerySet[Tournament]:
    """Those that someone organises, has entered, or has been asked into as a partner."""
    organised = Organiser.objects.filter(user=user_id).order_by().values("tournament")
    entered = Member.objects.filter(user=user_id).order_by().values("tournament")
    return Tournament.objects.filter(pk__in=organised.union(entered))  # With OR, PostgreSQL reads them all.


def _is_pupil(viewer: Viewer) -> bool:
    return isinstance(viewer, User) and viewer.is_pupil


def _welcome(user: User, tournament: Tournament) -> bool:
    """A block between someone and an organiser keeps them out. One between two players does not."""
    organisers = tournament.organisers.all()
    return meeting.meetable(organisers, user, "user").count() == organisers.count()
