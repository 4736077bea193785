"""Entering a tournament: oneself, many users at once, or in person a list of names."""

import secrets
from collections.abc import Iterable, Sequence

from django.conf import settings
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from accounts import limits
from accounts.models import User
from accounts.refusals import Refusal
from tournaments import access, refusals
from tournaments.director import arenas
from tournaments.director.changes import changing
from tournaments.director.contests import rate_entries
from tournaments.models import Entry, Exit, Format, Member, Stage, Tournament
from tournaments.organising.terms import checked_name

from . import teams
from .name_lists import Line


def enter(tournament_id: str, user: User, partners: Sequence[str] = (), name: str = "") -> Entry:
    """Enters someone, or brings them back. `partners` are usernames, and `name` is a team's."""
    limits.check("tournament_entries", user.pk)
    name = name and checked_name(name)
    with changing(tournament_id) as tournament:
        _check_online(tournament)
        access.check_entrant(user, tournament)
        if name and user.is_pupil:  # pupils write nothing that the class reads
            raise refusals.invalid("name", _("A class’s teams go by their players’ names."))
        if tournament.team_size == 1 and (partners or name):
            raise refusals.invalid(
                "partner" if partners else "name",
                _("Each player enters this tournament alone, under their own name."),
            )
        entry = entry_of(user.pk, tournament)
        if entry and entry.complete:
            _come_back(tournament, entry)
        else:
            _check_open(tournament)
            entry = teams.gather(tournament, user, entry, partners, name) or _add(tournament, [user])[0]
            teams.invite(tournament, user, entry, partners)
            rate_entries(tournament, [entry.pk])
        if name.casefold() == entry.name.casefold():
            name = entry.name  # as whoever came first wrote it
        takes_anyone = not (entry.complete or partners or name)
        if takes_anyone or (name and not (entry.name and tournament.round and entry.complete)):
            _check_names_are_free(tournament, [name] if name else [], but=entry)
            entry.name = name
            entry.save(update_fields=["name"])
    arenas.note_presence(tournament, user.pk)
    return entry


def enter_all(tournament_id: str, organiser: User, users: Iterable[User]) -> list[Entry]:
    """Enters a club's members, as a teacher does a class, and returns the new entries.

    Whoever is already in, or has withdrawn, is left as they are. Teams are made in the order given, and
    anyone left over waits for a partner. In person each becomes an entry that the organiser scores.
    """
    with changing(tournament_id) as tournament:
        access.check_organiser(organiser, tournament)
        if tournament.club is None:
            raise Refusal(
                "not_member", _("Only a club’s tournament can enter people without asking them."), 403
            )
        _check_open(tournament)
        known = set(tournament.members.filter(accepted=True).values_list("user", flat=True))
        new = [user for user in dict.fromkeys(users) if user.pk not in known and user.is_active]
        for user in new:
            access.check_entrant(user, tournament)
        entries = _add(tournament, new, tournament.team_size)
        teams.forget_invitations(tournament, new)
        rate_entries(tournament, [entry.pk for entry in entries])
    return entries


def enter_names(tournament_id: str, lines: Sequence[Line]) -> list[Entry]:
    """For the organiser of a tournament in person. All of the names are entered, or none."""
    with changing(tournament_id) as tournament:
        if not tournament.in_person:
            raise refusals.invalid(
                "name", _("Players enter this tournament themselves, by its link or its code.")
            )
        _check_open(tournament)
        _check_room(tournament, len(lines))
        entries = [_new(tournament, name=checked_name(name), rating=rating) for name, rating in lines]
        _check_names_are_free(tournament, [entry.name for entry in entries])
        return Entry.objects.bulk_create(entries)


def rename(tournament_id: str, entry_id: int, by: User, name: str) -> Entry:
    """Corrects a name that an organiser typed. The podium may be where the slip is first seen."""
    with changing(tournament_id) as tournament:
        access.check_organiser(by, tournament)
        entry = get_object_or_404(tournament.entries, pk=entry_id)
        if not tournament.in_person or entry.members.exists():
            raise refusals.invalid("name", _("Only a name that an organiser typed can be changed."))
        entry.name = checked_name(name)
        _check_names_are_free(tournament, [entry.name], but=entry)
        entry.save(update_fields=["name"])
    return entry


def entry_of(user_id: int | None, tournament: Tournament) -> Entry | None:
    if user_id is None:
        return None
    return tournament.entries.filter(members__user=user_id, members__accepted=True).first()


def takes_entries(tournament: Tournament) -> bool:
    """A Swiss takes late entries until its last round is paired, and an arena until its time is up."""
    if tournament.status != Stage.PLAYING:
        return tournament.status == Stage.OPEN
    if tournament.format == Format.ARENA:
        return not arenas.time_is_up(tournament)
    return tournament.format == Format.SWISS and tournament.round < (tournament.rounds or 0)


def most_entries(tournament: Tournament) -> int:
    return settings.CAPS[
        "round_robin_entries" if tournament.format == Format.ROUND_ROBIN else "tournament_entries"
    ]


def reinstate(tournament: Tournament, entry: Entry) -> None:
    """Undoes a withdrawal. The rounds that it missed give no point."""
    _check_open(tournament)
    members = list(entry.members.filter(user__is_active=True).select_related("user"))
    if not tournament.in_person and len(members) < tournament.team_size:
        raise Refusal("invalid_partner", _("One of this entry’s players is no longer on the site."), 409)
    if tournament.club is not None:  # one of them may have left the club or the class since
        for member in members:
            access.check_entrant(member.user, tournament)
    entry.exit = ""
    entry.save(update_fields=["exit"])


def _come_back(tournament: Tournament, entry: Entry) -> None:
    refusals.check_not_over(tournament)
    if entry.exit == Exit.REMOVED:
        raise Refusal("removed", _("The organiser has removed you from this tournament."), 403)
    if entry.exit:
        reinstate(tournament, entry)


def _add(tournament: Tournament, users: Sequence[User], together: int = 1) -> list[Entry]:
    groups = [users[start : start + together] for start in range(0, len(users), together)]
    _check_room(tournament, len(groups))
    entries = Entry.objects.bulk_create(
        _new(tournament, complete=len(group) == tournament.team_size) for group in groups
    )
    Member.objects.bulk_create(
        Member(tournament=tournament, entry=entry, user=user)
        for entry, group in zip(entries, groups, strict=True)
        for user in group
    )
    return entries


def _new(tournament: Tournament, **fields: object) -> Entry:
    return Entry(tournament=tournament, lot=secrets.randbits(31), **fields)


def _check_online(tournament: Tournament) -> None:
    if tournament.in_person:
        raise Refusal(
            "not_organiser", _("This tournament is played in person. Its organiser enters the names."), 403
        )


def _check_open(tournament: Tournament) -> None:
    refusals.check_not_over(tournament)
    if not takes_entries(tournament):
        raise Refusal("entries_closed", _("This tournament takes no more entries."), 409)


def _check_room(tournament: Tournament, more: int) -> None:
    if tournament.entries.count() + more > (most := most_entries(tournament)):
        raise Refusal("tournament_full", _("This tournament takes at most %(n)d entries.") % {"n": most}, 409)


def _check_names_are_free(tournament: Tournament, wanted: Sequence[str], but: Entry | None = None) -> None:
    others = tournament.entries.exclude(pk=but.pk) if but else tournament.entries.all()
    taken = {name.casefold() for name in others.values_list("name", flat=True)}
    for name in wanted:
        if name.casefold() in taken:
            detail = _("There would be two entries called “%s”. Add something to tell them apart.") % name
            raise Refusal("name_taken", detail, 409, field="name")
        taken.add(name.casefold())
