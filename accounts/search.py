"""Finding players by part of a name, whatever its case, accents and signs."""

from django.db.models import QuerySet

from . import names
from .models import User
from .social import meeting
from .social.models import Follow, Teaching

SUGGESTIONS = 8
_SHOWN = ("username", "name_key", "search_key", "real_name", "is_program", "is_guest", "face", "online_to")


def find(text: str, viewer: meeting.Viewer, limit: int = SUGGESTIONS) -> list[User]:
    """The very name first; then people the viewer knows, by any part of theirs; then anyone, by its start."""
    wanted = names.searchable(text)
    if not wanted:
        return []
    players = meeting.visible(User.objects.filter(is_guest=False, is_active=True), viewer)
    known = [
        user for user in _known(players, viewer) if wanted in names.searchable(user.real_name + user.username)
    ]
    # One walk along the index. Names that begin alike stand together in it, under any collation.
    following = players.filter(search_key__gte=wanted).order_by("search_key")[:limit]
    found = dict.fromkeys([*known, *(user for user in following if user.search_key.startswith(wanted))])
    typed = names.key(text).removeprefix("@")
    return sorted(found, key=lambda user: (user.name_key != typed, user.search_key != wanted))[:limit]


def _known(players: QuerySet[User], viewer: meeting.Viewer) -> list[User]:
    """Those whom the viewer follows, teaches or has as classmates."""
    if not isinstance(viewer, User):
        return []
    if not viewer.is_pupil:
        followed = Follow.objects.filter(follower=viewer).values("followed")
        pupils = User.objects.filter(
            classroom__in=Teaching.objects.filter(teacher=viewer).values("classroom")
        )
        players = players.filter(pk__in=followed.union(pupils.values("pk"), all=True))
    return sorted(players.only(*_SHOWN), key=lambda user: user.search_key)
