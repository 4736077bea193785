"""Leaving a tournament, for good or for one round."""

from collections.abc import Collection

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from accounts.models import User
from tournaments import access, refusals
from tournaments.director import rounds, scoring
from tournaments.director.changes import changing
from tournaments.models import Ending, Entry, Exit, Format, Stage, Tournament

from . import entries, teams

MOST_BYES = 2


def withdraw(tournament_id: str, entry_id: int, by: User) -> None:
    """A member withdraws their entry, someone declines its invitation, or an organiser removes it."""
    with changing(tournament_id) as tournament:
        entry = get_object_or_404(tournament.entries, pk=entry_id)
        member = entry.members.filter(user=by).first()
        if member is None:
            access.check_organiser(by, tournament)
        if tournament.ending == Ending.TOO_FEW:  # the others have all left, and so may the last
            return
        refusals.check_not_over(tournament)
        if member and not member.accepted:
            member.delete()
        else:
            why = Exit.WITHDREW if member or tournament.in_person else Exit.REMOVED
            _take_out(tournament, entry, why, by if member else None)


def withdraw_everywhere(user: User) -> None:
    """For an account that is banned or deleted, so that no round waits for it."""
    places = user.tournament_places.filter(accepted=True, tournament__status__in=(Stage.OPEN, Stage.PLAYING))
    for tournament_id in places.order_by("tournament").values_list("tournament", flat=True):
        with changing(tournament_id) as tournament:
            if not tournament.over and (entry := entries.entry_of(user.pk, tournament)):
                _take_out(tournament, entry, Exit.REMOVED, user)


def amend(
    tournament_id: str,
    entry_id: int,
    by: User,
    byes: Collection[int] | None = None,
    withdrawn: bool | None = None,
) -> Entry:
    """Sets the rounds that an entry sits out. With `withdrawn` false, an organiser takes it back in."""
    with changing(tournament_id) as tournament:
        entry = get_object_or_404(tournament.entries, pk=entry_id)
        if withdrawn is not None or not entry.members.filter(user=by, accepted=True).exists():
            access.check_organiser(by, tournament)
        refusals.check_not_over(tournament)
        if withdrawn is False and entry.exit:
            entries.reinstate(tournament, entry)
        if byes is not None:
            _set_byes(tournament, entry, set(byes))
    return entry


def bye_rounds(tournament: Tournament) -> range:
    """The rounds that can still be sat out for half a point: any to come in a Swiss but its last."""
    swiss = tournament.format == Format.SWISS and not tournament.over
    return range(tournament.round + 1, tournament.rounds or 2) if swiss else range(0)


def _set_byes(tournament: Tournament, entry: Entry, wanted: set[int]) -> None:
    taken = {number for number in entry.byes if number <= tournament.round}
    if not wanted - taken <= set(bye_rounds(tournament)):
        raise refusals.wrong_round(
            _("A half-point bye is for a Swiss round that is still to be paired, and not the last.")
        )
    if len(wanted | taken) > MOST_BYES:
        raise refusals.invalid("byes", _("An entry may ask for at most %(n)d byes.") % {"n": MOST_BYES})
    entry.byes = sorted(wanted | taken)
    entry.save(update_fields=["byes"])


def _take_out(tournament: Tournament, entry: Entry, why: str, member: User | None) -> None:
    """Before it has been in a round an entry just goes. Afterwards what it has played stays."""
    if tournament.status == Stage.PLAYING and entry.complete:
        rounds.catch_up(tournament)
        if not tournament.over:
            scoring.withdraw(tournament, entry, Exit.REMOVED if entry.exit == Exit.REMOVED else why)
            rounds.review(tournament)
    elif member:
        teams.leave(entry, member.pk)
    else:
        entry.delete()
