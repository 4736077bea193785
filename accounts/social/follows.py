"""Following is one way, and needs no answer."""

from django.utils.translation import gettext as _

from accounts.models import User
from accounts.players import check_not_oneself
from accounts.refusals import Refusal

from . import blocks, meeting
from .models import Follow

MOST_FOLLOWED = 500


def follow(user: User, other: User) -> None:
    if user.is_guest:
        raise Refusal("account_required", _("Create an account to follow players."), 403)
    check_not_oneself(user, other)
    if other.is_guest or not other.is_active or not meeting.may_meet(user, other):
        raise blocks.not_available()
    if Follow.objects.filter(follower=user).exclude(followed=other).count() >= MOST_FOLLOWED:
        raise Refusal("too_many_followed", _("You can follow up to %d players.") % MOST_FOLLOWED)
    Follow.objects.get_or_create(follower=user, followed=other)


def unfollow(user: User, other: User) -> None:
    Follow.objects.filter(follower=user, followed=other).delete()


def followed_by(user: User) -> list[User]:
    rows = meeting.visible(Follow.objects.filter(follower=user), user, "followed")
    return [row.followed for row in rows.select_related("followed").order_by("followed__name_key")]
