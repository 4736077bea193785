from accounts.models import User
from games.ratings.circles import Circle

from .models import Member


def circles_of(user: User) -> list[Circle]:
    """A leaderboard for each of the user's clubs and classes."""
    members = Member.objects.admitted()
    clubs = (
        member.club for member in members.filter(user=user).select_related("club").order_by("club__name")
    )
    return [Circle(club.origin, club.name, members.filter(club=club).values("user")) for club in clubs]
