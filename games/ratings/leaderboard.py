"""A leaderboard, a page at a time. Each page is one walk along an index, however many people play."""

import re
from dataclasses import dataclass

from django.db import transaction
from django.utils import timezone

from accounts.social import meeting

from .models import Rating

PAGE_SIZE = 50
_CURSOR = re.compile(r"(\d{1,9})_(\d{1,18})_(-?\d{1,9}\.\d{1,20})", re.ASCII)


@dataclass(frozen=True, slots=True)
class Cursor:
    """The last row of a page. It carries the rank, since counting the rows above would grow with the site."""

    rank: int
    id: int
    merit: float

    def __str__(self) -> str:
        return f"{self.rank}_{self.id}_{self.merit!r}"

    @classmethod
    def parse(cls, text: str) -> "Cursor | None":
        """None for no text, which is the first page; `ValueError` for any that we did not write."""
        if not text:
            return None
        found = _CURSOR.fullmatch(text)
        if not found:
            raise ValueError(text)
        return cls(int(found[1]), int(found[2]), float(found[3]))


@dataclass(frozen=True, slots=True)
class Row:
    rank: int
    username: str
    rating: int
    games: int
    provisional: bool


@dataclass(frozen=True, slots=True)
class Page:
    rows: list[Row]
    next: Cursor | None


def page(
    game: str, pace: str, after: Cursor | None = None, size: int = PAGE_SIZE, viewer: meeting.Viewer = None
) -> Page:
    """Ranked players by rating, then provisional ones."""
    demote_idle()
    ratings = Rating.objects.filter(game=game, pace=pace, user__is_active=True).order_by("-merit", "id")
    ratings = meeting.ranked(ratings, viewer, "user")
    if after:
        ratings = ratings.filter(merit__lte=after.merit).exclude(merit=after.merit, id__lte=after.id)
    found = list(ratings.select_related("user")[: size + 1])
    rows = [
        Row(rank, rating.user.username, round(rating.rating), rating.games, rating.provisional)
        for rank, rating in enumerate(found[:size], start=after.rank + 1 if after else 1)
    ]
    last = found[size - 1] if len(found) > size else None
    return Page(rows, Cursor(rows[-1].rank, last.id, last.merit) if last else None)


def demote_idle() -> None:
    """Moves below the ranked players whoever has been away for long enough to be provisional again."""
    lapsed = Rating.objects.filter(ranked_until__lte=timezone.now())
    if lapsed.exists():
        with transaction.atomic():
            # A locked row is being rated, which settles its place anyway.
            free = lapsed.select_for_update(skip_locked=True).values("id")
            Rating.objects.filter(id__in=free).update(ranked_until=None)
