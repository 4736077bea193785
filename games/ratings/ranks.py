"""A player's place, in a time that does not grow with the board.

Near the top, those above are counted. Further down, only those within the same rating point are; how many
stand above that point comes from a census, which is taken every minute and kept in the cache.
"""

from bisect import bisect_right
from itertools import accumulate
from math import floor
from typing import NamedTuple

from django.core.cache import cache
from django.db.models import Count
from django.db.models.functions import Floor

from games.engines.catalogue import GAMES

from .boards import Board, above
from .models import Pace, Rating

COUNTED_EXACTLY = 2000
CENSUS_SECONDS = 60


class Census(NamedTuple):
    points: list[int]
    """Each whole merit that somebody has, lowest first."""
    up_to: list[int]
    """How many players have less than each of those, and last how many there are."""

    def over(self, point: int) -> int:
        return self.up_to[-1] - self.up_to[bisect_right(self.points, point)]


def rank(board: Board, rating: Rating) -> int:
    """From 1, as on the board's pages."""
    ahead = board.ratings().filter(above(rating.merit, rating.id))
    if not board.is_public:
        return ahead.count() + 1
    point, census = floor(rating.merit), cache.get(_key(board))
    if census is None or census.over(point) < COUNTED_EXACTLY:
        counted = ahead[:COUNTED_EXACTLY].count()
        if counted < COUNTED_EXACTLY:
            return counted + 1
    census = census or _take_census(board)
    return max(census.over(point) + ahead.filter(standing__lt=point + 1).count(), COUNTED_EXACTLY) + 1


def renew_censuses() -> None:
    """A chore. It renews those that exist, so a short board never has one."""
    for board in (Board(game, pace) for game in GAMES for pace in Pace.values):
        if cache.has_key(_key(board)) and cache.add(f"{_key(board)}:renewed", True, CENSUS_SECONDS - 1):
            _take_census(board)


def _take_census(board: Board) -> Census:
    rows = sorted(board.ratings().values_list(Floor("merit")).annotate(Count("id")))
    census = Census([int(point) for point, _ in rows], [0, *accumulate(count for _, count in rows)])
    cache.set(_key(board), census, 5 * CENSUS_SECONDS)
    return census


def _key(board: Board) -> str:
    return f"census:{board.game}:{board.pace}"
