"""A player's past. Every query starts from their own seats, so its cost does not grow with the site."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Any

from django.db.models import Count, Exists, F, FilteredRelation, OuterRef, Prefetch, Q, QuerySet
from django.utils import timezone

from accounts.api.paging import CursorPagination
from accounts.models import User
from accounts.social import meeting
from games.engines.catalogue import GAMES
from games.ratings import leaderboard, ranks
from games.ratings.boards import Board
from games.ratings.models import Rating
from games.ratings.skill import shown_change
from matches.models import Result, Seat
from matches.play.onlookers import exists_to

from .scores import Score

GRAPH_MATCHES = 100
OPENINGS_FROM = 200
SIDES = ("white", "black")

# A page reads a hundred rows, so it leaves out the columns that it does not show.
_SEAT_SHOWN = (
    "match",
    "number",
    "bot_level",
    "left",
    "result",
    "rating_before",
    "rating_after",
    "provisional",
)
_USER_SHOWN = ("username", "real_name", "is_program", "is_guest", "nickname")
_NOT_SHOWN = (
    "match__created_at",
    "match__started_at",
    "match__finished_at",
    "match__options",
    "match__summary__facts",
)


class HistoryPagination(CursorPagination):
    page_size = 25
    ordering = ("-finished_at", "id")


@dataclass(frozen=True, slots=True)
class Record:
    game: str
    wins: int
    draws: int
    losses: int


def finished_seats(
    player: User,
    viewer_id: meeting.Viewer,
    game: str = "",
    result: str = "",
    opponent: str = "",
    **filters: Any,
) -> QuerySet[Seat]:
    """`matching` seats, each with its match, `match.players` and `match.summary` if that is written."""
    seats = matching(player, viewer_id, game=game, result=result, opponent=opponent, **filters)
    users = Seat.objects.select_related("user").only(*_SEAT_SHOWN, *(f"user__{name}" for name in _USER_SHOWN))
    everyone = Prefetch("match__seats", users, to_attr="players")
    return seats.select_related("match__summary").defer(*_NOT_SHOWN).prefetch_related(everyone)


def matching(player: User, viewer: meeting.Viewer, opponent: str = "", **filters: Any) -> QuerySet[Seat]:
    """The player's seat in each finished match that the viewer may know of. See `HistoryFilter`."""
    seats = _known_to(viewer, player).filter(
        *(_FILTERS[name](value) for name, value in filters.items() if value)
    )
    if not opponent:
        return seats
    named = meeting.named(opponent, viewer).exclude(pk=player.pk).first()
    return _against(seats, named) if named else seats.none()


def totals(seats: QuerySet[Seat]) -> Score:
    return Score.of(dict(seats.values_list("result").annotate(Count("id")).order_by()))


def versus(player: User, other: User, viewer: meeting.Viewer, game: str = "") -> dict[str, Score]:
    """The player's score against the other, by game. A match that a third player won counts for neither."""
    seats = _against(matching(player, viewer, game=game), other)
    decided = seats.exclude(result=Result.LOSS, their_result=Result.LOSS)
    return _by_game(decided if other != player else decided.none())


def openings(player: User, viewer: meeting.Viewer, game: str = "") -> list[str]:
    """Those of the player's latest matches, to offer as a filter."""
    latest = matching(player, viewer, game=game).order_by("-finished_at")[:OPENINGS_FROM]
    return [opening for opening in set(latest.values_list("match__summary__opening", flat=True)) if opening]


def records(player: User) -> list[Record]:
    """Wins, draws and losses at each game that the player has finished, rated or not."""
    scores = _by_game(_finished(player))
    return [Record(game, score.wins, score.draws, score.losses) for game, score in scores.items()]


def ratings(player: User) -> list[Rating]:
    return in_order(Rating.objects.filter(user=player))


def ranked_ratings(player: User) -> list[Rating]:
    """`ratings`, each with its `rank`, which is None for a closed account."""
    leaderboard.demote_idle()
    found = ratings(player)
    for rating in found:
        vars(rating)["rank"] = ranks.rank(Board.of(rating, player), rating) if player.is_active else None
    return found


def in_order(found: QuerySet[Rating]) -> list[Rating]:
    """By game as the site lists them, live before correspondence."""
    by_pace = found.filter(game__in=GAMES).order_by("-pace")
    return sorted(by_pace, key=lambda rating: list(GAMES).index(rating.game))


def rating_trail(rating: Rating) -> list[float]:
    """The rating before the oldest of the latest rated matches, and then after each of them."""
    seats = Seat.objects.filter(
        user=rating.user_id, game=rating.game, pace=rating.pace, finished_at__isnull=False
    )
    rated = seats.exclude(rating_after=None).order_by("-finished_at")
    changes = list(rated.values_list("rating_before", "rating_after")[:GRAPH_MATCHES])[::-1]
    trail = [before for before, _ in changes[:1]] + [after for _, after in changes]
    return [point for point in trail if point is not None]


def rating_change(seat: Seat) -> int | None:
    if seat.rating_before is None or seat.rating_after is None:
        return None
    return shown_change(seat.rating_before, seat.rating_after)


def _finished(player: User) -> QuerySet[Seat]:
    return Seat.objects.filter(user=player, finished_at__isnull=False)


def _known_to(viewer: meeting.Viewer, player: User) -> QuerySet[Seat]:
    viewer_id = meeting.id_of(viewer)
    if viewer_id == player.pk:
        return _finished(player)
    seated = Exists(Seat.objects.filter(match=OuterRef("match"), user=viewer_id)) if viewer_id else Q()
    seats = _finished(player).filter(Q(private=False) | seated)
    # Asking who sat at each table is most of a long history's cost, and only a class can hide anyone.
    outsider = not (isinstance(viewer, int) or getattr(viewer, "is_pupil", False))
    return seats.filter((Q(in_class=False) if outsider else Q()) | exists_to(viewer, "match"))


def _against(seats: QuerySet[Seat], other: User) -> QuerySet[Any]:
    """Those at which `other` was on another side, with `their_result`."""
    team_games = [game.key for game in GAMES.values() if game.two_sides]
    theirs = FilteredRelation("match__seats", condition=Q(match__seats__user=other))
    shared = seats.alias(theirs=theirs).filter(theirs__isnull=False)
    shared = shared.alias(
        their_result=F("theirs__result"), sides_apart=(F("number") + F("theirs__number")) % 2
    )
    return shared.filter(~Q(game__in=team_games) | Q(sides_apart=1))


def _by_game(seats: QuerySet[Seat]) -> dict[str, Score]:
    counts: dict[str, dict[str, int]] = defaultdict(dict)
    for game, result, count in seats.values_list("game", "result").annotate(Count("id")).order_by():
        counts[game][result] = count
    return {game: Score.of(counts[game]) for game in GAMES if game in counts}


def _midnight(day: date) -> datetime:
    return timezone.make_aware(datetime.combine(day, time.min))


_FILTERS: dict[str, Callable[[Any], Q]] = {
    "game": lambda game: Q(game=game),
    "result": lambda result: Q(result=result),
    "side": lambda side: Q(number=SIDES.index(side), game__in=[g.key for g in GAMES.values() if not g.dealt]),
    "pace": lambda pace: Q(pace="" if pace == "none" else pace),
    "rated": lambda rated: Q(match__rated=rated == "yes"),
    "opening": lambda opening: Q(match__summary__opening=opening),
    "since": lambda day: Q(finished_at__gte=_midnight(day)),
    "until": lambda day: Q(finished_at__lt=_midnight(day + timedelta(days=1))),
}
