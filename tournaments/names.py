"""What each entry is called, for whoever is looking."""

import unicodedata
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from django.utils.translation import gettext as _

from accounts.models import User
from accounts.social import meeting

from .access import Viewer
from .models import Entry, Member, Tournament

_SHOWN = ("username", "real_name", "classroom", "is_program", "is_guest", "nickname")


@dataclass(frozen=True, slots=True)
class Named:
    entry: Entry
    name: str
    people: tuple[str, ...]
    """The members' names, as they are shown."""
    usernames: tuple[str, ...]
    invited: tuple[str, ...]


def eyes(viewer: Viewer, tournament: Tournament) -> meeting.Standing:
    """All that the names depend on. Viewers for whom it is equal can share a page."""
    if tournament.club is None or not isinstance(viewer, User):
        return meeting.Standing()
    classroom, teaches = meeting.standing(viewer)
    return meeting.Standing(classroom, tuple(sorted(teaches)))


def of(
    tournament: Tournament, seen_by: meeting.Standing, only: Collection[int] | None = None
) -> dict[int, Named]:
    """By entry id, in the order of entry. A pupil who has left the viewer's class is no longer named."""
    entries, members = tournament.entries.order_by("pk"), Member.objects.filter(tournament=tournament)
    if only is not None:
        entries, members = entries.filter(pk__in=only), members.filter(entry__in=only)
    people, usernames, invited = (defaultdict[int, list[str]](list) for _each in range(3))
    for member in members.select_related("user").only(
        "entry", "accepted", *(f"user__{each}" for each in _SHOWN)
    ):
        entry, accepted, user = member.entry_id, member.accepted, member.user
        visible = not user.is_pupil or seen_by.sees(meeting.Standing(user.classroom))
        (people if accepted else invited)[entry].append(user.shown_name if visible else _("Former pupil"))
        if accepted and visible:
            usernames[entry].append(user.username)
    return {
        entry.pk: Named(
            entry,
            entry.name or " & ".join(people[entry.pk]) or _("Deleted account"),
            tuple(people[entry.pk]),
            tuple(usernames[entry.pk]),
            tuple(invited[entry.pk]),
        )
        for entry in entries
    }


def tidy(name: str) -> str:
    """On one line, with single spaces and nothing invisible."""
    words = unicodedata.normalize("NFC", name).split()
    return " ".join(filter(None, ("".join(filter(str.isprintable, word)) for word in words)))
