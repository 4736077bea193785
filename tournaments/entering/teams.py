"""How a pair or a trio comes together: by naming each other or their team, or by taking any partner."""

from collections.abc import Sequence

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts import names
from accounts.models import User
from accounts.refusals import Refusal
from accounts.social import meeting
from tournaments import access
from tournaments.models import Entry, Member, Tournament


def gather(
    tournament: Tournament, user: User, own: Entry | None, partners: Sequence[str], name: str
) -> Entry | None:
    """Puts someone into the unfinished team that their wish leads to, and returns it.

    Failing that they stay in their own, if they have one.
    """
    if tournament.team_size == 1:
        return None
    named = {_partner(tournament, user, each) for each in partners}
    others = tournament.entries.filter(complete=False).exclude(pk=own.pk if own else 0)
    for team in others.order_by("pk").prefetch_related("members__user"):
        members = {member.user for member in team.members.all() if member.accepted}
        asked = {member.user for member in team.members.all() if not member.accepted}
        # With nobody named, the team's name decides. Those who give none get each other.
        wanted = named & members if named else team.name.casefold() == name.casefold()
        welcome = not asked or (user in asked and (named or name))
        if wanted and welcome and all(meeting.may_meet(user, other) for other in members):
            if own:
                leave(own, user.pk)
            _admit(tournament, team, user)
            return team
    return own


def invite(tournament: Tournament, user: User, team: Entry, partners: Sequence[str]) -> None:
    """Asks the named partners in. Where there is no room for all, the earliest asked give way."""
    if team.complete:
        return
    members = set(team.members.filter(accepted=True).values_list("user", flat=True))
    named = [pk for name in partners if (pk := _partner(tournament, user, name).pk) not in members]
    asked = team.members.filter(accepted=False)
    earlier = list(asked.values_list("user", flat=True)) if partners else []
    room = tournament.team_size - len(members)
    if len(set(named)) > room:
        raise Refusal("invalid_partner", _("A team here has %(n)d players.") % {"n": tournament.team_size})
    asked.delete()
    for pk in list(dict.fromkeys([*named, *reversed(earlier)]))[:room]:
        Member.objects.create(tournament=tournament, entry=team, user_id=pk, accepted=False)


def invitations(user_id: int, tournament: Tournament) -> QuerySet[Member]:
    return tournament.members.filter(user=user_id, accepted=False)


def forget_invitations(tournament: Tournament, users: Sequence[User]) -> None:
    tournament.members.filter(user__in=users, accepted=False).delete()


def leave(team: Entry, user_id: int) -> None:
    """Takes someone out of a team that has not played. Whoever stays waits for another partner."""
    team.members.filter(user=user_id).delete()
    if team.members.filter(accepted=True).exists():
        Entry.objects.filter(pk=team.pk).update(complete=False)
    else:
        team.delete()


def _admit(tournament: Tournament, team: Entry, user: User) -> None:
    forget_invitations(tournament, [user])
    Member.objects.create(tournament=tournament, entry=team, user=user)
    team.complete = team.members.filter(accepted=True).count() == tournament.team_size
    team.save(update_fields=["complete"])


def _partner(tournament: Tournament, user: User, name: str) -> User:
    reachable = meeting.meetable(User.objects.filter(is_active=True), user)
    partner = _entrant_called(tournament, reachable.exclude(pk=user.pk), name) or (
        (reachable & User.objects.named(name.removeprefix("@"))).first()
    )
    if partner is None:
        detail = _(
            "There is no player called “%s” here. If your partner has no account and has not entered yet, "
            "leave this empty and both give the same team name."
        )
        raise Refusal("invalid_partner", detail % name)
    if partner == user:
        raise Refusal("invalid_partner", _("Choose a player other than yourself."))
    if tournament.members.filter(user=partner, accepted=True, entry__complete=True).exists():
        raise Refusal("invalid_partner", _("%s is already in a team.") % partner.shown_name, 409)
    try:
        access.check_entrant(partner, tournament)
    except Refusal:
        raise Refusal("invalid_partner", _("%s cannot enter this tournament.") % partner.shown_name) from None
    return partner


def _entrant_called(tournament: Tournament, among: QuerySet[User], name: str) -> User | None:
    """The one entrant whom the list shows by this name: at a bar, nobody knows a guest's username."""
    entered = list(among.filter(pk__in=tournament.members.filter(accepted=True).values("user")))
    wanted = names.searchable(name)
    by_username = [each for each in entered if names.key(each.username) == names.key(name.removeprefix("@"))]
    found = by_username or [
        each for each in entered if wanted and names.searchable(each.shown_name) == wanted
    ]
    if len(found) > 1:
        detail = _("More than one player here is called “%s”. Both give the same team name instead.")
        raise Refusal("invalid_partner", detail % name)
    return found[0] if found else None
