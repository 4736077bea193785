"""What each pupil has done in a period, in the same few queries for a class of any size."""

import csv
import io
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from typing import Any

from django.db.models import Count, Q
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Refusal
from clubs.models import Club
from games.engines import GAMES
from games.learning import progress as lessons
from games.ratings.models import Pace
from games.ratings.skill import shown_change
from matches.models import Result, Seat
from study.puzzles.models import Attempt

from . import pupils

EARLIEST, LATEST = date(2000, 1, 1), date(2999, 12, 31)


@dataclass(frozen=True, slots=True)
class Period:
    """From the first day to the last, both included, in the teacher's time zone."""

    start: datetime
    stop: datetime

    @classmethod
    def of(cls, since: date | None, until: date | None) -> "Period":
        first, last = (min(max(day, EARLIEST), LATEST) for day in (since or EARLIEST, until or LATEST))
        if last < first:
            raise Refusal("invalid_period", _("The period ends before it starts."), field="until")
        zone = timezone.get_current_timezone()
        return cls(*(datetime.combine(day, time(), zone) for day in (first, last + timedelta(days=1))))

    def holds(self, moment: datetime | None) -> bool:
        return moment is not None and self.start <= moment < self.stop

    def on(self, column: str) -> Q:
        return Q(**{f"{column}__gte": self.start, f"{column}__lt": self.stop})


@dataclass(frozen=True, slots=True)
class Trend:
    """The rating at the game and pace of which a pupil played most rated matches in the period."""

    game: str
    pace: str
    rating: int
    change: int


@dataclass(slots=True)
class Row:
    pupil: User
    results: Counter[str] = field(default_factory=Counter)
    trend: Trend | None = None
    lessons: int = 0
    lesson_steps: int = 0
    puzzles: int = 0

    @property
    def games(self) -> int:
        return self.results.total()

    @property
    def wins(self) -> int:
        return self.results[Result.WIN]

    @property
    def draws(self) -> int:
        return self.results[Result.DRAW]

    @property
    def losses(self) -> int:
        return self.results[Result.LOSS]


def table(club: Club, since: date | None = None, until: date | None = None, game: str = "") -> list[Row]:
    period = Period.of(since, until)
    rows = {pupil.pk: Row(pupil) for pupil in pupils.by_name(club)}
    games = [game] if game else list(GAMES)
    seats = Seat.objects.filter(period.on("finished_at"), user__in=rows, game__in=games)
    for user_id, result, count in seats.values_list("user", "result").annotate(Count("pk")).order_by():
        rows[user_id].results[result] = count
    rated = seats.exclude(rating_after=None).order_by("finished_at", "pk")
    for user_id, trend in _trends(rated.values_list("user", "game", "pace", "rating_before", "rating_after")):
        rows[user_id].trend = trend
    for user_id, by_game in lessons.of_many(rows).items():
        chosen = [lesson for key, lesson in by_game.items() if key in games]
        rows[user_id].lessons = sum(period.holds(lesson.finished_at) for lesson in chosen)
        rows[user_id].lesson_steps = sum(
            period.holds(at) for lesson in chosen for at in lesson.solved.values()
        )
    solved = Attempt.objects.filter(period.on("at"), user__in=rows, puzzle__game__in=games, solved=True)
    for user_id, count in solved.values_list("user").annotate(Count("pk")).order_by():
        rows[user_id].puzzles = count
    return list(rows.values())


def as_csv(rows: list[Row]) -> bytes:
    """For a spreadsheet: with a byte-order mark, and in Portuguese with the semicolons that Excel expects."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter="," if get_language() == "en" else ";")
    results = [_("Matches"), _("Wins"), _("Draws"), _("Losses")]
    rating = [_("Rated game"), _("Rating"), _("Rating change")]
    study = [_("Lessons done"), _("Lesson steps"), _("Puzzles solved")]
    writer.writerow([_("Name"), _("Username"), *results, *rating, *study])
    for row in rows:
        name, trend = row.pupil.shown_name, row.trend
        writer.writerow(
            [
                f"'{name}" if name.startswith(("=", "+", "-", "@")) else name,  # or it would be a formula
                row.pupil.username,
                *(row.games, row.wins, row.draws, row.losses),
                *((_rated_game(trend), trend.rating, trend.change) if trend else ("", "", "")),
                *(row.lessons, row.lesson_steps, row.puzzles),
            ]
        )
    return text.getvalue().encode("utf-8-sig")


def _rated_game(trend: Trend) -> str:
    return f"{_(GAMES[trend.game].name)} ({Pace(trend.pace).label})"


def _trends(changes: Any) -> list[tuple[int, Trend]]:
    trails: dict[int, dict[tuple[str, str], list[float]]] = defaultdict(dict)
    for user_id, game, pace, before, after in changes:
        trails[user_id].setdefault((game, pace), [before]).append(after)
    longest = {user_id: max(its.items(), key=lambda item: len(item[1])) for user_id, its in trails.items()}
    return [
        (user_id, Trend(game, pace, round(trail[-1]), shown_change(trail[0], trail[-1])))
        for user_id, ((game, pace), trail) in longest.items()
    ]
