"""The results that an organiser sets or corrects, and the public record of them."""

from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Refusal
from tournaments import names, refusals
from tournaments.director import rounds, scoring
from tournaments.director.changes import changing
from tournaments.formats import results
from tournaments.models import Ending, Format, Pairing, Ruling, Stage, Tournament


def set_result(
    tournament_id: str, by: User, pairing_id: int, result: str, note: str = "", round: int | None = None
) -> Pairing:
    """Sets or corrects a result. `round`, if given, is the one that the organiser believes it to be in."""
    with changing(tournament_id) as tournament:
        if tournament.status == Stage.CANCELLED:
            raise refusals.over(tournament)
        rounds.catch_up(tournament)
        pairing = get_object_or_404(tournament.pairings, pk=pairing_id)
        if round not in (None, pairing.round):
            raise refusals.wrong_round(_("This pairing is in round %(n)d.") % {"n": pairing.round})
        if result != pairing.result:
            _check(tournament, pairing, result)
            if _changes_later_rounds(tournament, pairing, result):
                _unpair_after(tournament, pairing.round)
            scoring.rule(pairing, result, by, names.tidy(note))
            rounds.review(tournament)
            if tournament.status == Stage.FINISHED:
                rounds.record_places(tournament)
    return pairing


def record(tournament: Tournament) -> QuerySet[Ruling]:
    """What organisers have changed, newest first. In person, a pairing's first result is no change."""
    rulings = Ruling.objects.filter(pairing__tournament=tournament, automatic=False)
    return (
        (rulings.exclude(before="") if tournament.in_person else rulings)
        .select_related("pairing", "by")
        .order_by("-pk")
    )


def allowed(tournament: Tournament, pairing: Pairing) -> list[str]:
    if len(pairing.entries) == 1:
        return []
    possible = results.possible(len(pairing.entries))
    return [result for result in possible if result != results.DRAW or tournament.format != Format.KNOCKOUT]


def _check(tournament: Tournament, pairing: Pairing, result: str) -> None:
    if len(pairing.entries) == 1:
        raise Refusal("invalid_result", _("A bye has no result to set."))
    if result not in (choices := allowed(tournament, pairing)):
        raise Refusal("invalid_result", _("The result here must be one of: %s.") % ", ".join(choices))


def _changes_later_rounds(tournament: Tournament, pairing: Pairing, result: str) -> bool:
    changes_winner = results.winner(result) != results.winner(pairing.result or None)
    return tournament.format == Format.KNOCKOUT and pairing.round < tournament.round and changes_winner


def _unpair_after(tournament: Tournament, number: int) -> None:
    """Takes back the later rounds, if they had nothing to play, as after a double forfeit."""
    later = tournament.pairings.filter(round__gt=number)
    if later.filter(Q(result="") | Q(games__isnull=False) | Q(rulings__automatic=False)).exists():
        detail = _("Round %(n)d has been paired from this result, so its winner can no longer change.")
        raise refusals.wrong_round(detail % {"n": number + 1})
    later.delete()
    tournament.round = number
    rounds.schedule(tournament, None)
    if tournament.ending != Ending.ORGANISER:
        tournament.status, tournament.ending, tournament.finished_at = Stage.PLAYING, "", None
        tournament.entries.update(place=None, points=None)
