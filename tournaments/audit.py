"""For `verify`: that a tournament's results and final standings follow from its matches and its rulings."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from matches.audit.walk import Fault
from matches.models import Status

from .director import games
from .director.contests import contest_of
from .formats import FORMATS, series
from .formats.contest import Contest
from .models import Format, Pairing, Stage, Tournament


def check(tournament_ids: list[str]) -> Iterator[Fault]:
    for tournament in Tournament.objects.filter(pk__in=tournament_ids):
        yield from (Fault(f"Tournament {tournament.pk}", problem) for problem in _problems(tournament))


def _problems(tournament: Tournament) -> Iterator[str]:
    pairings = list(tournament.pairings.prefetch_related("games__match", "rulings"))
    known = set(tournament.entries.filter(complete=True).values_list("pk", flat=True))
    if strangers := {entry for pairing in pairings for entry in pairing.entries} - known:
        yield f"it pairs entries that it does not have: {sorted(strangers)}"
        return
    contest = contest_of(tournament)
    meetings = []
    for pairing in pairings:
        result = _result(tournament, contest, pairing)
        meetings.append(pairing.meeting._replace(result=result))
        if result != (pairing.result or None) and tournament.status != Stage.CANCELLED:
            yield f"{pairing} has the result {pairing.result or 'none'}, and should have {result or 'none'}"
        yield from _problems_of_games(tournament, pairing)
    if tournament.format != Format.ARENA:
        seats = Counter((pairing.round, entry) for pairing in pairings for entry in pairing.entries)
        yield from (
            f"entry {entry} is paired twice in round {n}" for (n, entry), times in seats.items() if times > 1
        )
    if tournament.status == Stage.FINISHED:
        stored = {
            pk: (place, points)
            for pk, place, points in tournament.entries.values_list("pk", "place", "points")
        }
        for row in FORMATS[tournament.system].standings(replace(contest, meetings=tuple(meetings))):
            if stored[row.entry] != (row.rank, row.points):
                yield f"entry {row.entry} should have place {row.rank}, with {row.points:g} points"


def _result(tournament: Tournament, contest: Contest, pairing: Pairing) -> str | None:
    if rulings := list(pairing.rulings.all()):
        return rulings[-1].result
    if len(pairing.entries) == 1:
        return pairing.result
    played = [
        games.outcome(game).result if game.match else game.result
        for game in pairing.games.all()
        if game.result
    ]
    return series.result(tournament.series_rules, played, [contest.seeds[entry] for entry in pairing.entries])


def _problems_of_games(tournament: Tournament, pairing: Pairing) -> Iterator[str]:
    for game in pairing.games.all():
        if game.result and game.match and game.match.status == Status.PLAYING:
            yield f"{pairing} has counted match {game.match_id}, which is still in play"
    waiting = tournament.status == Stage.PLAYING and not tournament.in_person and not pairing.result
    uncounted = sum(not game.result for game in pairing.games.all())
    if waiting and uncounted != 1:
        yield f"{pairing} waits for {uncounted} matches, and should wait for one"
