"""Which puzzle comes next, and which is the day's."""

import random
from datetime import date, timedelta

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from games.analysis import ANALYSED

from . import stock
from .models import FIRST_RATING, Attempt, Daily, Puzzle, Solver

NEAREST = 10
DAILY_RATING = 1300


def next_for(user_id: int | None, game: str, theme: str = "") -> Puzzle:
    """One of those nearest to the solver's rating, and never one that they have tried."""
    left, rating = stock.of_game(game), FIRST_RATING
    if theme:
        left = left.filter(themes__contains=f",{theme},")
    if user_id is not None:
        left = left.filter(~Exists(Attempt.objects.filter(user=user_id, puzzle=OuterRef("pk"))))
        solver = Solver.objects.filter(user=user_id, game=game).first()
        rating = solver.rating if solver else rating
    return _near(left, rating, user_id)


def daily(game: str, day: date | None = None) -> Puzzle:
    """The same for everyone until midnight at the site. None comes twice until all have had a day."""
    day = day or today()
    chosen = Daily.objects.filter(game=game, day=day).select_related("puzzle").first()
    if chosen is None:
        every = stock.of_game(game)
        fresh = every.filter(~Exists(Daily.objects.filter(puzzle=OuterRef("pk"))))
        puzzle = _near(fresh if fresh.exists() else every, DAILY_RATING)
        chosen = Daily.objects.get_or_create(game=game, day=day, defaults={"puzzle": puzzle})[0]
    return chosen.puzzle


def prepare_days() -> None:
    """Picks today's puzzles and tomorrow's, so that the front page only has to read them."""
    for game in ANALYSED:
        if stock.of_game(game).exists():
            daily(game)
            daily(game, today() + timedelta(days=1))


def today() -> date:
    return timezone.localdate(timezone=timezone.get_default_timezone())


def _near(puzzles: QuerySet[Puzzle], rating: float, user_id: int | None = None) -> Puzzle:
    """The same one all day for the same solver, so that asking again skips nothing."""
    harder = puzzles.filter(rating__gte=rating).order_by("rating")[:NEAREST]
    easier = puzzles.filter(rating__lt=rating).order_by("-rating")[:NEAREST]
    nearest = sorted([*harder, *easier], key=lambda puzzle: abs(puzzle.rating - rating))[:NEAREST]
    if not nearest:
        raise Refusal("no_puzzles_left", _("You have tried every one of these puzzles."), 404)
    return random.Random(f"{user_id} {today()}").choice(nearest)
