"""An organiser's say over a tournament that exists. The caller has checked that they organise it."""

from datetime import timedelta
from typing import Any

from django.forms.models import model_to_dict
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.players import no_such_player
from accounts.refusals import Refusal
from accounts.social import meeting
from tournaments import access, refusals
from tournaments.director import games, rounds, scoring
from tournaments.director.changes import changing
from tournaments.formats import results
from tournaments.models import Ending, Format, Game, Stage, Tournament

from . import terms

MOST_ORGANISERS = 10
WEEK = timedelta(days=7)
_REPEATED = (
    "name club private in_person game rules seats options clock rated grace_seconds vacations format "
    "double all_at_once best_of level_tie third_place drawn minutes break_seconds"
)


def amend(tournament_id: str, **changes: Any) -> Tournament:
    """Changes any of `name`, `starts_at`, `rounds`, `break_seconds` and `paused`."""
    with changing(tournament_id) as tournament:
        refusals.check_not_over(tournament)
        if "name" in changes:
            tournament.name = terms.checked_name(changes["name"])
        if "rounds" in changes:
            _set_rounds(tournament, changes["rounds"])
        if changes.get("starts_at", tournament.starts_at) != tournament.starts_at:
            if tournament.status != Stage.OPEN:
                raise Refusal("already_started", _("This tournament has already started."), 409)
            tournament.starts_at = changes["starts_at"]
            terms.check_start(tournament)
        if changes.get("break_seconds", tournament.break_seconds) != tournament.break_seconds:
            tournament.break_seconds = changes["break_seconds"]
            tournament.next_round_at = None
        if "paused" in changes:
            _set_paused(tournament, changes["paused"])
        _reschedule(tournament)
    return tournament


def cancel(tournament_id: str) -> Tournament:
    with changing(tournament_id) as tournament:
        if tournament.status != Stage.CANCELLED:
            refusals.check_not_over(tournament)
            _cancel(tournament, "")
    return tournament


def finish_early(tournament_id: str, by: User, call_off: bool = False) -> Tournament:
    """Ends it with the standings as they are. An arena's games in play still count.

    In the middle of a round it needs `call_off`, and then the unfinished pairings give nobody a point.
    """
    with changing(tournament_id) as tournament:
        refusals.check_not_over(tournament)
        rounds.catch_up(tournament)
        if tournament.status == Stage.OPEN:
            raise Refusal("not_started", _("This tournament has not started yet."), 409)
        if tournament.format == Format.ARENA:
            tournament.ends_at, tournament.paused_at = timezone.now(), None
            rounds.review(tournament)
        elif rounds.is_running(tournament) and not call_off:
            raise refusals.round_running(tournament)
        elif not tournament.over:
            for pairing in tournament.pairings.filter(result=""):
                scoring.rule(pairing, results.NOBODY, by)
            rounds.finish(tournament, Ending.ORGANISER)
    return tournament


def repeat(tournament_id: str, user: User) -> Tournament:
    """The same tournament a week later, with the same organisers. Asking twice gives the same one."""
    with changing(tournament_id) as old:
        if new := Tournament.objects.filter(repeat_of=old).exclude(status=Stage.CANCELLED).first():
            return new
        Tournament.objects.filter(repeat_of=old).update(repeat_of=None)
        wishes = model_to_dict(old, _REPEATED.split())
        if old.format == Format.SWISS:
            wishes["rounds"] = old.rounds
        # In local time, so that the hour stays the same when the clocks change.
        start = timezone.localtime(old.starts_at or old.started_at or old.created_at) + WEEK
        while start < timezone.now():
            start += WEEK
        start = start.replace(second=0, microsecond=0)
        new = terms.create(user, **wishes, starts_at=None if old.in_person else start, repeat_of=old)
        for other in old.organisers.exclude(user=user):
            new.organisers.create(user_id=other.user_id)
    return new


def share(tournament_id: str, by: User, username: str) -> None:
    """Makes someone else an organiser too."""
    with changing(tournament_id) as tournament:
        user = meeting.meetable(User.objects.named(username), by).filter(is_active=True).first()
        if user is None:
            raise no_such_player(username, "invalid_player")
        if user.is_guest or user.is_pupil or not access.may_see(user, tournament):
            raise Refusal("invalid_player", _("This player cannot organise this tournament."))
        if tournament.organisers.exclude(user=user).count() >= MOST_ORGANISERS:
            detail = _("A tournament has at most %(n)d organisers.") % {"n": MOST_ORGANISERS}
            raise Refusal("too_many_organisers", detail, 409)
        tournament.organisers.get_or_create(user=user)


def unshare(tournament_id: str, by: User, username: str) -> None:
    """Takes the role away. Whoever has had it longest can only give it up themselves."""
    with changing(tournament_id) as tournament:
        leaving = tournament.organisers.filter(user__in=User.objects.named(username)).first()
        if leaving is None:
            return
        if tournament.organisers.count() == 1:
            raise Refusal("last_organiser", _("A tournament needs an organiser. Add another first."), 409)
        if leaving == tournament.organisers.first() and leaving.user != by:
            raise Refusal("not_organiser", _("Only the first organiser can give up their own role."), 403)
        leaving.delete()


def lose_organiser(user: User) -> None:
    """For an account that is banned or deleted. What it alone ran goes on by itself, if it can."""
    unfinished = user.organising.filter(tournament__status__in=(Stage.OPEN, Stage.PLAYING))
    for tournament_id in unfinished.order_by("tournament").values_list("tournament", flat=True):
        with changing(tournament_id) as tournament:
            others = tournament.organisers.exclude(user=user).filter(user__is_active=True)
            if tournament.over or tournament.club is not None or others.exists():
                continue
            if tournament.in_person or tournament.status == Stage.OPEN:
                _cancel(tournament, Ending.NO_ORGANISER)
                continue
            if tournament.break_seconds is None:
                tournament.break_seconds = terms.USUAL_BREAK
            _set_paused(tournament, False)
            _reschedule(tournament)


def _cancel(tournament: Tournament, ending: str) -> None:
    rounds.finish(tournament, ending, Stage.CANCELLED)
    games.call_off(Game.objects.filter(pairing__tournament=tournament))


def _set_rounds(tournament: Tournament, count: int | None) -> None:
    if tournament.format != Format.SWISS:
        raise refusals.invalid("rounds", _("Only a Swiss has a number of rounds to choose."))
    if tournament.round > (count or 0):
        raise refusals.invalid("rounds", _("Round %(n)d has already been paired.") % {"n": tournament.round})
    tournament.rounds = count


def _set_paused(tournament: Tournament, paused: bool) -> None:
    """A pause holds back new rounds and pairings, and an arena's clock. Games in play go on."""
    now = timezone.now()
    if not paused and tournament.paused_at and tournament.ends_at:
        tournament.ends_at += now - tournament.paused_at
    tournament.paused_at = (tournament.paused_at or now) if paused else None


def _reschedule(tournament: Tournament) -> None:
    if tournament.paused_at:
        rounds.schedule(tournament, None)
    elif tournament.status == Stage.OPEN:
        rounds.schedule(tournament, tournament.starts_at)
    elif tournament.format == Format.ARENA:
        tournament.due_at = timezone.now()
    else:
        rounds.schedule(tournament, tournament.next_round_at)
    rounds.review(tournament)
