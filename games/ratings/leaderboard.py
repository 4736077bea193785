"""A leaderboard, a page at a time. Each page is one walk along an index, however many people play."""

import re
from dataclasses import dataclass
from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from accounts.prepared import prepared
from accounts.social import meeting

from . import ranks, skill
from .boards import Board, above, below
from .models import Rating, month_of

PAGE_SIZE = 50
NEIGHBOURS = 2
RISING_FROM_GAMES = 5
"""A newcomer's first matches swing the rating too far to be a rise."""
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
    away: bool = False
    real_name: str = ""
    gain: int | None = None

    @classmethod
    def of(cls, rank: int, rating: Rating, gain: int | None = None) -> "Row":
        user, shown = rating.user, round(rating.rating)
        return cls(
            rank, user.username, shown, rating.games, rating.provisional, rating.away, user.real_name, gain
        )

    @property
    def name(self) -> str:
        return self.real_name or self.username


@dataclass(frozen=True, slots=True)
class Page:
    rows: list[Row]
    next: Cursor | None


def page(
    game: str, pace: str, after: Cursor | None = None, size: int = PAGE_SIZE, viewer: meeting.Viewer = None
) -> Page:
    """A page of the board of all people."""
    demote_idle()
    return page_of(Board(game, pace, viewer), after, size)


def page_of(board: Board, after: Cursor | None = None, size: int = PAGE_SIZE) -> Page:
    """Ranked players by rating, then provisional ones, then those who are away."""
    ratings = board.ratings().filter(below(after.merit, after.id)) if after else board.ratings()
    found = _first(ratings.order_by("-standing", "id"), size + 1)
    rows = [Row.of(*each) for each in enumerate(found[:size], start=after.rank + 1 if after else 1)]
    last = found[size - 1] if len(found) > size else None
    return Page(rows, Cursor(rows[-1].rank, last.id, last.merit) if last else None)


def around(board: Board, player: meeting.Viewer) -> Page:
    """A player's own row between their neighbours, or no rows if they are not on the board."""
    ratings = board.ratings()
    own = next(iter(_first(ratings.filter(user=player), 1)), None) if isinstance(player, User) else None
    if own is None:
        return Page([], None)
    ahead = _first(ratings.filter(above(own.merit, own.id)).order_by("standing", "-id"), NEIGHBOURS)
    rank = ranks.rank(board, own)
    rows = [Row.of(*each) for each in enumerate([*reversed(ahead), own], start=rank - len(ahead))]
    behind = page_of(board, Cursor(rank, own.id, own.merit), NEIGHBOURS)
    return Page(rows + behind.rows, behind.next)


def risers(board: Board) -> list[Row]:
    """Those whose rating has gained the most in this calendar month."""
    rising = board.ratings().alias(gain=board.sorting_by("month_gain"))
    rising = rising.filter(month=month_of(timezone.now()), gain__gte=1, games__gte=RISING_FROM_GAMES)
    found = _first(rising.order_by("-gain", "id"), PAGE_SIZE)
    return [Row.of(rank, rating, round(rating.month_gain)) for rank, rating in enumerate(found, start=1)]


def demote_idle() -> None:
    """Moves down whoever has stayed away long enough to be provisional again, or to count as away."""
    now = timezone.now()
    if _any_doubtful(now):
        _change(_doubtful(now), ranked_until=None)
    if _any_gone(long_ago := now - skill.AWAY_AFTER):
        _change(_gone(long_ago), away=True)


def _doubtful(now: datetime) -> QuerySet[Rating]:
    return Rating.objects.filter(ranked_until__lte=now)


def _gone(since: datetime) -> QuerySet[Rating]:
    return Rating.objects.filter(away=False, played_at__lte=since)


_any_doubtful = prepared(lambda now: _doubtful(now).values_list("pk")[:1])
_any_gone = prepared(lambda since: _gone(since).values_list("pk")[:1])


@transaction.atomic
def _change(lapsed: QuerySet[Rating], **fields: object) -> None:
    # A locked row is being rated, which settles its place anyway.
    free = lapsed.select_for_update(skip_locked=True).values("id")
    Rating.objects.filter(id__in=free).update(**fields)


def _first(ratings: QuerySet[Rating], count: int) -> list[Rating]:
    shown = (
        "rating",
        "games",
        "ranked_until",
        "away",
        "merit",
        "month_gain",
        "user__username",
        "user__real_name",
    )
    return list(ratings.select_related("user").only(*shown)[:count])
