from typing import Any

from django import template

from accounts.models import User
from accounts.social import meeting
from accounts.social.models import Block, Follow
from matches.play import presence

register = template.Library()


@register.filter
def is_online(player: User, viewer: meeting.Viewer = None) -> bool:
    showing = meeting.showing_presence(viewer, [player])
    return player.is_active and bool(presence.online(each.pk for each in showing))


@register.inclusion_tag("community/friends/profile_actions.html")
def profile_actions(viewer: Any, player: User) -> dict[str, Any]:
    """It looks the same to someone whom the player has blocked as to anyone else."""
    other = viewer.is_authenticated and viewer != player
    return {
        "player": player,
        "other": other,
        "own": viewer == player,
        "may_follow": other and not viewer.is_guest and player.is_active and not player.is_guest,
        "following": other and Follow.objects.filter(follower=viewer, followed=player).exists(),
        "blocked": other and Block.objects.filter(blocker=viewer, blocked=player).exists(),
    }
