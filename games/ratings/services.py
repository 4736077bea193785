"""What the match core asks of the ratings."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet

from accounts.prepared import prepared

from .models import Rating
from .results import Standing, new_skills
from .skill import START_RATING

__all__ = ["RatingChange", "Standing", "current_rating", "current_ratings", "rate"]


@dataclass(frozen=True, slots=True)
class RatingChange:
    before: float
    after: float
    provisional: bool = False
    """Whether `after` is."""


@transaction.atomic(savepoint=False)
def rate(game: str, pace: str, standings: Sequence[Standing], now: datetime) -> dict[int, RatingChange]:
    """Rates one match. Call it once, inside the transaction that ends the match."""
    user_ids = sorted(standing.user_id for standing in standings)
    if len({standing.side for standing in standings}) < 2:  # The opponents have deleted their accounts.
        return {user: RatingChange(old, old) for user, old in current_ratings(game, pace, user_ids).items()}
    rows = _lock(game, pace, user_ids, now)
    before = {row.user_id: row.skill_at(now) for row in rows}
    after = new_skills(standings, before)
    for row in rows:
        row.record(after[row.user_id], now)
        row.save()
    return {
        row.user_id: RatingChange(before[row.user_id].rating, row.rating, row.provisional) for row in rows
    }


def current_rating(game: str, pace: str, user_id: int) -> tuple[float, bool]:
    """A player's rating, and whether it is provisional."""
    return next(((row.rating, row.provisional) for row in _rating(game, pace, user_id)), (START_RATING, True))


@prepared
def _rating(game: str, pace: str, user_id: int) -> QuerySet[Rating]:
    return Rating.objects.filter(game=game, pace=pace, user_id=user_id)


def current_ratings(game: str, pace: str, user_ids: Iterable[int]) -> dict[int, float]:
    ratings = dict.fromkeys(user_ids, START_RATING)
    rows = Rating.objects.filter(game=game, pace=pace, user_id__in=ratings)
    return ratings | dict(rows.values_list("user_id", "rating"))


def _lock(game: str, pace: str, user_ids: list[int], now: datetime) -> list[Rating]:
    """Creates and locks by ascending user, so that matches ending together queue and never deadlock."""
    fresh = [Rating(user_id=user, game=game, pace=pace, played_at=now) for user in user_ids]
    Rating.objects.bulk_create(fresh, ignore_conflicts=True)
    rows = Rating.objects.filter(game=game, pace=pace, user_id__in=user_ids)
    return list(rows.select_for_update().order_by("user_id"))
