"""What a player's latest matches at one game add up to."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple, TypeVar

from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.social import meeting
from games.engines import Game
from matches.models import Result, Seat

from . import additions, queries, rows
from .scores import Score

MATCHES_READ = 500
LONGEST_LIST = 8
BEST_WINS = 5

STRENGTHS = {
    "much_weaker": _("150 or more below"),
    "weaker": _("50 to 150 below"),
    "similar": _("A similar rating"),
    "stronger": _("50 to 150 above"),
    "much_stronger": _("More than 150 above"),
    "bots": _("Bots"),
}
_RATING_GAPS = (-150, -50, 50, 150)

Key = TypeVar("Key", bound=Hashable)


class Other(NamedTuple):
    user_id: int | None
    bot: bool
    rating: float | None


@dataclass(slots=True)
class Outing:
    """One match, from the player's seat."""

    match_id: str
    seat: int
    result: str
    rating: float | None
    rating_after: float | None
    opening: str | None
    facts: list[dict[str, int]] | None = None
    partners: list[Other] = field(default_factory=list)
    rivals: list[Other] = field(default_factory=list)

    @property
    def rivals_rating(self) -> float | None:
        ratings = [rival.rating for rival in self.rivals if rival.rating is not None]
        return sum(ratings) / len(ratings) if ratings else None

    @property
    def strength(self) -> str | None:
        if all(rival.bot for rival in self.rivals):
            return "bots"
        if self.rating is None or (theirs := self.rivals_rating) is None:
            return None
        return list(STRENGTHS)[bisect_left(_RATING_GAPS, theirs - self.rating)]


class Partner(NamedTuple):
    user: User
    score: Score


class Streaks(NamedTuple):
    result: str
    """Of the latest match."""
    current: int
    longest_winning: int
    longest_unbeaten: int


class Insights:
    """Each part is worked out when it is first read."""

    def __init__(self, player: User, viewer: meeting.Viewer, game: Game) -> None:
        self.player, self.viewer, self.game = player, viewer, game
        self.outings = _outings(player, viewer, game)

    @cached_property
    def score(self) -> Score:
        return Score.of(Counter(outing.result for outing in self.outings))

    @cached_property
    def by_side(self) -> dict[str, Score]:
        scores = {} if self.game.dealt else self._scores(lambda outing: [queries.SIDES[outing.seat]])
        return {side: scores[side] for side in queries.SIDES if side in scores}

    @cached_property
    def by_opening(self) -> dict[str, Score]:
        """The most played."""
        scores = self._scores(lambda outing: [outing.opening])
        return dict(sorted(scores.items(), key=lambda each: -each[1].matches)[:LONGEST_LIST])

    @cached_property
    def by_strength(self) -> dict[str, Score]:
        scores = self._scores(lambda outing: [outing.strength])
        return {strength: scores[strength] for strength in STRENGTHS if strength in scores}

    @cached_property
    def streaks(self) -> Streaks:
        results = [outing.result for outing in self.outings]
        runs = [(result, len(list(run))) for result, run in groupby(results)] or [("", 0)]
        unbeaten = [len(list(run)) for lost, run in groupby(results, Result.LOSS.__eq__) if not lost]
        winning = [length for result, length in runs if result == Result.WIN]
        return Streaks(*runs[0], max(winning, default=0), max(unbeaten, default=0))

    @cached_property
    def best_wins(self) -> Sequence[Seat]:
        """The rated wins against the highest ratings, one for each set of rivals."""
        wins = [each for each in self.outings if each.result == Result.WIN and each.rating_after is not None]
        best: dict[frozenset[int | None], str] = {}
        for win in sorted(wins, key=lambda each: -(each.rivals_rating or 0)):
            best.setdefault(frozenset(rival.user_id for rival in win.rivals), win.match_id)
        ids = list(best.values())[:BEST_WINS]
        seats = queries.finished_seats(self.player, self.player).filter(match__in=ids)
        return rows.complete(sorted(seats, key=lambda seat: ids.index(seat.match_id)), self.viewer)

    @cached_property
    def partners(self) -> list[Partner]:
        """The best first. One win and one loss are imagined for each, so that a single match tops nobody."""
        scores = self._scores(lambda outing: [partner.user_id for partner in outing.partners])
        best = sorted(scores, key=lambda pk: -(scores[pk].wins + 1) / (scores[pk].matches + 2))[:LONGEST_LIST]
        users = User.objects.in_bulk(best)
        return [Partner(users[pk], scores[pk]) for pk in best if pk in users]

    @cached_property
    def places(self) -> dict[int, list[int]]:
        """For each table size, how often the player came first, second and so on."""
        counts: dict[int, list[int]] = {}
        for outing in self.outings:
            if outing.facts and (place := outing.facts[outing.seat].get("place")):
                counts.setdefault(len(outing.facts), [0] * len(outing.facts))[place - 1] += 1
        return dict(sorted(counts.items()))

    @cached_property
    def facts(self) -> dict[str, int]:
        """The game's own counts, added up."""
        total: Counter[str] = Counter()
        for outing in self.outings:
            total.update(outing.facts[outing.seat] if outing.facts else {})
        return {name: count for name, count in total.items() if name != "place"}

    @cached_property
    def accuracy(self) -> list[float]:
        """In the matches that were reviewed, oldest first."""
        known = {outing.match_id for outing in self.outings}
        reviewed = (each for find in additions.accuracies for each in find(self.player, self.game.key))
        return [accuracy for match_id, _at, accuracy in reviewed if match_id in known]

    def _scores(self, keys_of: Callable[[Outing], Iterable[Key | None]]) -> dict[Key, Score]:
        counts: dict[Key, dict[str, int]] = defaultdict(lambda: defaultdict(int))
        for outing in self.outings:
            for key in filter(None, keys_of(outing)):
                counts[key][outing.result] += 1
        return {key: Score.of(results) for key, results in counts.items()}


def _outings(player: User, viewer: meeting.Viewer, game: Game) -> list[Outing]:
    """Latest first."""
    latest = queries.matching(player, viewer, game=game.key).order_by("-finished_at")[:MATCHES_READ]
    columns: list[Any] = [
        "match",
        "number",
        "result",
        "rating_before",
        "rating_after",
        "match__summary__opening",
    ]
    if game.dealt:
        columns.append("match__summary__facts")
    outings = {row[0]: Outing(*row) for row in latest.values_list(*columns)}
    seats = Seat.objects.filter(match__in=latest.values("match")).order_by()
    for match_id, seat, user_id, level, rating in seats.values_list(
        "match", "number", "user", "bot_level", "rating_before"
    ):
        if (outing := outings.get(match_id)) and seat != outing.seat:
            company = outing.partners if game.side(seat) == game.side(outing.seat) else outing.rivals
            company.append(Other(user_id, level is not None, rating))
    return list(outings.values())
