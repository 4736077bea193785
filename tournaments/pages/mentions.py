"""Where other pages mention a tournament: at its tables, in histories and on profiles."""

from collections.abc import Collection, Iterable

from django.contrib.auth.models import AnonymousUser

from accounts.models import User
from accounts.social import meeting
from matches.history.additions import Link, Trophy
from tournaments import access
from tournaments.director.games import ORIGIN
from tournaments.models import Entry, Stage, Tournament

RESULTS_SHOWN = 12


def behind(origins: Collection[str], viewer: meeting.Viewer) -> list[Tournament]:
    """The tournaments that arranged matches with these origins, of those that the viewer may be shown."""
    ids = [origin.removeprefix(ORIGIN) for origin in origins if origin.startswith(ORIGIN)]
    return _shown(Tournament.objects.filter(pk__in=ids), viewer) if ids else []


def links(origins: Collection[str], viewer: meeting.Viewer) -> dict[str, Link]:
    return {ORIGIN + each.pk: Link(each.name, each.get_absolute_url()) for each in behind(origins, viewer)}


def places(player: User, viewer: meeting.Viewer) -> list[Trophy]:
    """Where someone came in their latest tournaments."""
    entries = Entry.objects.filter(
        members__user=player, members__accepted=True, tournament__status=Stage.FINISHED
    )
    latest = entries.select_related("tournament").order_by("-tournament__finished_at")[:RESULTS_SHOWN]
    found = {entry.tournament: entry.place for entry in latest}
    return [
        Trophy(place, each.name, each.get_absolute_url(), each.finished_at)
        for each in _shown(found, viewer)
        if (place := found[each]) and each.finished_at
    ]


def _shown(tournaments: Iterable[Tournament], viewer: meeting.Viewer) -> list[Tournament]:
    """A private tournament's link lets people in, so only those who are in it are handed it."""
    who = (User.objects.filter(pk=viewer).first() if isinstance(viewer, int) else viewer) or AnonymousUser()
    tournaments = [each for each in tournaments if access.may_see(who, each)]
    secret = {each.pk for each in tournaments if each.private and each.club is None}
    if secret and who.pk:
        secret -= set(access.own(who.pk).filter(pk__in=secret).values_list("pk", flat=True))
    return [each for each in tournaments if each.pk not in secret]
