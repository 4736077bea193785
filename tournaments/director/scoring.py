"""How a pairing gets its result: from its matches, by default, or from the organiser."""

from collections.abc import Iterable

from django.db.models import F

from accounts.models import User
from tournaments.formats import results, series
from tournaments.models import Entry, Exit, Game, Pairing, Ruling, Tournament

from . import absences, games
from .contests import seeding

NO_SHOWS_ALLOWED = 1


def count(tournament: Tournament, ended: Iterable[Game]) -> None:
    """Counts matches that are over, and opens the next game of a series. Counting one again does nothing."""
    for game in ended:
        outcome = games.outcome(game)
        if not Game.objects.filter(pk=game.pk, result="").update(result=outcome.result):
            continue
        pairing = Pairing.objects.get(pk=game.pairing_id)
        if pairing.result or tournament.over:  # it was called off, by a ruling or with the tournament
            continue
        deserted = absences.winner_never_came(game)
        absent = Entry.objects.filter(pk__in=game.sides if deserted else outcome.absent, exit="")
        if outcome.absent:
            absent.update(no_shows=F("no_shows") + 1)
        if deserted:
            rule(pairing, results.NOBODY)
        elif result := played_result(tournament, pairing):
            Pairing.objects.filter(pk=pairing.pk).update(result=result)
        elif not settle_by_default(pairing):
            games.open_all(tournament, [pairing])
        if outcome.absent:
            for entry in absent.filter(no_shows__gt=NO_SHOWS_ALLOWED):
                withdraw(tournament, entry, Exit.NO_SHOWS)


def played_result(tournament: Tournament, pairing: Pairing) -> str | None:
    """What the pairing's counted games come to."""
    played = list(pairing.games.exclude(result="").values_list("result", flat=True))
    order = list(
        Entry.objects.filter(pk__in=pairing.entries)
        .order_by(*seeding(tournament))
        .values_list("pk", flat=True)
    )
    return series.result(tournament.series_rules, played, [order.index(entry) for entry in pairing.entries])


def rule(pairing: Pairing, result: str, by: User | None = None, note: str = "") -> None:
    """Sets a result that no match gave, keeps a record of it, and calls off a match still in play."""
    Ruling.objects.create(
        pairing=pairing, by=by, automatic=by is None, before=pairing.result, result=result, note=note
    )
    pairing.result = result
    pairing.save(update_fields=["result"])
    games.call_off(pairing.games.all())


def settle_by_default(pairing: Pairing) -> bool:
    """Decides a pairing in which at most one entry is left, and says whether it did."""
    staying = set(Entry.objects.filter(pk__in=pairing.entries, exit="").values_list("pk", flat=True))
    result = results.by_default([entry in staying for entry in pairing.entries])
    if result:
        rule(pairing, result)
    return result is not None


def withdraw(tournament: Tournament, entry: Entry, why: str) -> None:
    """Takes an entry out of the rounds to come, and forfeits what it has not begun to play.

    A game under way is played to its end, unless the entry was removed or nobody is left in it.
    """
    Entry.objects.filter(pk=entry.pk).update(exit=why)
    for pairing in tournament.pairings.filter(result=""):
        if entry.pk not in pairing.entries:
            continue
        deserted = not Entry.objects.filter(pk__in=pairing.entries, exit="").exists()
        under_way = tournament.in_person or games.has_begun(pairing)
        if deserted or not under_way or (why == Exit.REMOVED and not tournament.in_person):
            settle_by_default(pairing)
