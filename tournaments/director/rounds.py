"""Starting a round, and what follows its last result: the next one, or the podium."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from tournaments import refusals
from tournaments.formats import FORMATS, apart
from tournaments.formats.contest import Contest, Meeting
from tournaments.models import Ending, Entry, Format, Pairing, Ruling, Stage, Tournament

from . import games, scoring
from .changes import changing
from .contests import contest_of, rate_entries, standings_of

_TRIES = 3


def start_next(tournament_id: str, expected: int | None = None) -> tuple[Tournament, int]:
    """For an organiser: starts the next round now, and says which. `expected` is the one that they mean."""

    def check(tournament: Tournament) -> bool:
        refusals.check_not_over(tournament)
        in_arena = tournament.format == Format.ARENA and tournament.status == Stage.PLAYING
        if in_arena or is_running(tournament):
            raise refusals.round_running(tournament)
        if expected not in (None, tournament.round + 1):
            raise refusals.wrong_round(_("The next round is round %(n)d.") % {"n": tournament.round + 1})
        if tournament.status == Stage.OPEN and tournament.entries.filter(complete=True).count() < 2:
            raise Refusal("too_few_entries", _("A tournament needs at least two entries to start."), 409)
        return True

    with changing(tournament_id) as before:
        catch_up(before)
    tournament = _start(tournament_id, check)
    if tournament.round == before.round:
        raise refusals.over(tournament)
    return tournament, before.round + 1


def start_if_due(tournament_id: str) -> None:
    def is_due(tournament: Tournament) -> bool:
        return tournament.next_round_at is not None and tournament.next_round_at <= timezone.now()

    _start(tournament_id, is_due)


def catch_up(tournament: Tournament) -> None:
    """Counts the matches that have ended and have yet to be heard of, before anything depends on them."""
    scoring.count(tournament, games.ended(tournament))
    review(tournament)


def is_running(tournament: Tournament) -> bool:
    return tournament.pairings.filter(result="").exists()


def review(tournament: Tournament) -> None:
    """Once nothing is being played, finishes the tournament or sets the time of its next round."""
    if tournament.status != Stage.PLAYING or is_running(tournament):
        return
    if tournament.format == Format.ARENA:
        if tournament.ends_at and tournament.ends_at <= timezone.now() and not tournament.paused_at:
            finish(tournament)
        return
    contest = contest_of(tournament)
    if _is_quick_to_foresee(tournament, contest):
        meetings = FORMATS[tournament.system].next_round(contest)
        if all(meeting.result for meeting in meetings):  # no round, or one with nothing to play
            _begin(tournament, contest, meetings)
            return
    if tournament.break_seconds is not None and not tournament.paused_at and not tournament.next_round_at:
        schedule(tournament, timezone.now() + timedelta(seconds=tournament.break_seconds))


def schedule(tournament: Tournament, at: datetime | None) -> None:
    tournament.next_round_at = tournament.due_at = at


def add_pairings(tournament: Tournament, meetings: Sequence[Meeting]) -> None:
    """Stores new meetings, and opens a table for each that is to be played online."""
    pairings = Pairing.objects.bulk_create(
        Pairing(tournament=tournament, round=m.round, table=m.table, entries=m.entries, result=m.result or "")
        for m in meetings
    )
    Ruling.objects.bulk_create(
        Ruling(pairing=pairing, automatic=True, result=pairing.result)
        for pairing in pairings
        if pairing.result and len(pairing.entries) > 1
    )
    if not tournament.in_person:
        games.open_all(tournament, [pairing for pairing in pairings if not pairing.result])


def finish(tournament: Tournament, ending: str = "", status: str = Stage.FINISHED) -> None:
    tournament.status, tournament.ending = status, ending
    tournament.finished_at, tournament.paused_at = timezone.now(), None
    schedule(tournament, None)
    if status == Stage.FINISHED:
        record_places(tournament)


def record_places(tournament: Tournament) -> None:
    placed = [Entry(pk=row.entry, place=row.rank, points=row.points) for row in standings_of(tournament)]
    Entry.objects.bulk_update(placed, ["place", "points"], batch_size=100)


def _start(tournament_id: str, wanted: Callable[[Tournament], bool]) -> Tournament:
    """Pairs with no lock held, and keeps that pairing only if the tournament is still as it was."""
    foreseen: dict[Contest, list[Meeting]] = {}
    tries = 0
    while True:
        with changing(tournament_id) as tournament:
            if not wanted(tournament):
                return tournament
            if tournament.status == Stage.OPEN:
                rate_entries(tournament)  # seeds go by the ratings at the start
            contest = contest_of(tournament)
            if tries == _TRIES and contest not in foreseen:  # entries keep coming: they can wait a moment
                foreseen[contest] = apart.next_round(tournament.system, contest)
            if contest in foreseen or len(contest.entrants) < 2:
                _begin(tournament, contest, foreseen.get(contest, []))
                return tournament
        foreseen[contest] = apart.next_round(tournament.system, contest)
        tries += 1


def _begin(tournament: Tournament, contest: Contest, meetings: Sequence[Meeting]) -> None:
    schedule(tournament, None)
    if len(contest.entrants) < 2:
        finish(tournament, Ending.TOO_FEW, Stage.CANCELLED)
        return
    if tournament.status == Stage.OPEN:
        tournament.status, tournament.started_at = Stage.PLAYING, timezone.now()
        tournament.entries.filter(complete=False).delete()
    tournament.paused_at = None
    tournament.rounds = FORMATS[tournament.system].rounds(contest)
    if tournament.format == Format.ARENA:
        tournament.round, tournament.due_at = 1, timezone.now()
        tournament.ends_at = timezone.now() + timedelta(minutes=tournament.minutes or 0)
    elif meetings:
        tournament.round = meetings[-1].round
        add_pairings(tournament, meetings)
        review(tournament)
    elif contest.round >= tournament.rounds:
        finish(tournament)
    else:
        stuck = tournament.format == Format.SWISS and len(contest.staying) > 1
        finish(tournament, Ending.NO_PAIRING if stuck else Ending.TOO_FEW)


def _is_quick_to_foresee(tournament: Tournament, contest: Contest) -> bool:
    """Only a Swiss is slow to pair, and only a small one runs out of pairings."""
    ended = contest.round >= (tournament.rounds or 0) or len(contest.staying) < 2
    return tournament.format != Format.SWISS or ended or len(contest.entrants) <= 2 * contest.round + 4
