"""Who is on a leaderboard, and in what order."""

from dataclasses import dataclass
from typing import Any

from django.db.models import F, Q, QuerySet

from accounts.models import User
from accounts.social import meeting

from .circles import Circle
from .models import Rating


@dataclass(frozen=True, slots=True)
class Board:
    game: str
    pace: str
    viewer: meeting.Viewer = None
    """A pupil's boards hold their class alone."""
    programs: bool = False
    circle: Circle | None = None

    @classmethod
    def of(cls, rating: Rating, owner: User) -> "Board":
        """The board on which this rating is ranked."""
        return cls(rating.game, rating.pace, owner, owner.is_program)

    @property
    def is_public(self) -> bool:
        """Whether it is the one board of all the site's people, which may be very long."""
        return not (self.programs or self.circle or getattr(self.viewer, "is_pupil", False))

    def ratings(self) -> QuerySet[Any]:
        """Unordered. Each has a `standing`, which is its `merit`."""
        found = Rating.objects.filter(game=self.game, pace=self.pace, user__is_active=True)
        if self.programs:
            found = found.filter(user__in=User.objects.filter(is_program=True).values("pk"))
        else:
            found = found.filter(user__is_program=False)
        if self.circle:
            found = meeting.visible(found.filter(user__in=self.circle.members), self.viewer, "user")
        else:
            found = meeting.ranked(found, self.viewer, "user")
        return found.alias(standing=self.sorting_by("merit"))

    def sorting_by(self, column: str) -> F:
        """A short board starts from its members. Adding zero keeps the database off the long index."""
        return F(column) if self.is_public else F(column) + 0  # type: ignore[return-value]


def above(merit: float, id_: int) -> Q:
    return Q(standing__gte=merit) & ~Q(standing=merit, id__gte=id_)


def below(merit: float, id_: int) -> Q:
    return Q(standing__lte=merit) & ~Q(standing=merit, id__lte=id_)
