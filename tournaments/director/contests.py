"""A stored tournament as the formats want it."""

from collections import defaultdict
from collections.abc import Collection
from statistics import fmean

from games.ratings.services import current_ratings
from tournaments.formats import FORMATS
from tournaments.formats.contest import Contest, Entrant, Meeting, Standing
from tournaments.models import Entry, Tournament


def contest_of(tournament: Tournament) -> Contest:
    # Pairings are read first: with no lock held, every entry that they name is then found.
    pairings = list(tournament.pairings.values_list("round", "table", "entries", "result"))
    entries = (
        tournament.entries.filter(complete=True)
        .order_by(*seeding(tournament))
        .values_list("pk", "rating", "exit", "byes")
    )
    return Contest(
        entrants=tuple(Entrant(pk, rating, bool(exit_), tuple(byes)) for pk, rating, exit_, byes in entries),
        meetings=tuple(
            Meeting(number, table, tuple(ids), result or None) for number, table, ids, result in pairings
        ),
        rounds=tournament.rounds,
        double=tournament.double,
        all_at_once=tournament.all_at_once,
        third_place=tournament.third_place,
        heat_size=tournament.entries_a_table,
    )


def seeding(tournament: Tournament) -> tuple[str, ...]:
    """The fields that put entries in seed order."""
    return ("lot", "pk") if tournament.drawn else ("-rating", "pk")


def standings_of(tournament: Tournament) -> list[Standing]:
    return FORMATS[tournament.system].standings(contest_of(tournament))


def rate_entries(tournament: Tournament, only: Collection[int] | None = None) -> None:
    """Gives each entry its members' mean rating, which decides its seed. A guest counts as a newcomer."""
    if not tournament.pace or tournament.in_person:
        return
    members = tournament.members.filter(accepted=True)
    rows = list(
        (members if only is None else members.filter(entry__in=only)).values_list(
            "entry", "entry__rating", "user"
        )
    )
    ratings = current_ratings(tournament.game, tournament.pace, [user for _entry, _old, user in rows])
    teams = defaultdict(list)
    for entry, old, user in rows:
        teams[entry, old].append(ratings[user])
    means = {key: max(0, round(fmean(team))) for key, team in teams.items()}
    changed = [Entry(pk=entry, rating=new) for (entry, old), new in means.items() if new != old]
    Entry.objects.bulk_update(changed, ["rating"], batch_size=200)
