from contextlib import suppress
from typing import NamedTuple

from accounts.models import User
from accounts.refusals import Refusal
from accounts.social import blocks, follows, meeting
from matches.models import Match, Status
from matches.play import presence, services


class Friend(NamedTuple):
    user: User
    online: bool


def friends(user: User) -> list[Friend]:
    """The players whom a user follows: those online first, then by name."""
    followed = follows.followed_by(user)
    online = presence.online(other.pk for other in meeting.showing_presence(user, followed))
    return sorted((Friend(other, other.pk in online) for other in followed), key=lambda f: not f.online)


def block(user: User, other: User) -> None:
    """It also takes the user from tables where the two are waiting. A match in play goes on."""
    blocks.block(user, other)
    shared = Match.objects.filter(status=Status.OPEN, seats__user=user).filter(seats__user=other)
    for match_id in shared.values_list("id", flat=True):
        with suppress(Refusal):  # it has just started or closed
            services.leave(match_id, user)
