"""A player's past. Every query starts from their own seats, so its cost does not grow with the site."""

from dataclasses import dataclass

from django.db.models import Count, Exists, F, OuterRef, Prefetch, Q, QuerySet

from accounts.api.paging import CursorPagination
from accounts.models import User
from accounts.social import meeting
from games.engines.catalogue import GAMES
from games.ratings.models import Rating
from games.ratings.skill import shown_change
from matches.models import Result, Seat
from matches.play.onlookers import watchable

GRAPH_MATCHES = 100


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
    player: User, viewer_id: meeting.Viewer, game: str = "", result: str = "", opponent: str = ""
) -> QuerySet[Seat]:
    """The player's seat in each finished match that the viewer may know of, with `match.players`."""
    viewer, viewer_id = viewer_id, meeting.id_of(viewer_id)
    seats = _finished(player) if viewer_id == player.pk else watchable(_finished(player), viewer, "match")
    same_table = Seat.objects.filter(match=OuterRef("match"))
    if viewer_id is None:
        seats = seats.filter(private=False)
    elif viewer_id != player.pk:
        seats = seats.filter(Q(private=False) | Exists(same_table.filter(user=viewer_id)))
    if game:
        seats = seats.filter(game=game)
    if result:
        seats = seats.filter(result=result)
    if opponent:
        named = meeting.named(opponent, viewer).exclude(pk=player.pk).first()
        seats = (
            seats.filter(Exists(_without_partners(same_table).filter(user=named))) if named else seats.none()
        )
    everyone = Prefetch("match__seats", Seat.objects.select_related("user"), to_attr="players")
    return seats.select_related("match").prefetch_related(everyone)


def records(player: User) -> list[Record]:
    """Wins, draws and losses at each game that the player has finished, rated or not."""
    counted = _finished(player).values_list("game", "result").annotate(Count("id")).order_by()
    counts = {(game, result): count for game, result, count in counted}
    return [
        Record(game, *(counts.get((game, result), 0) for result in (Result.WIN, Result.DRAW, Result.LOSS)))
        for game in GAMES
        if any(played == game for played, _ in counts)
    ]


def ratings(player: User) -> list[Rating]:
    return in_order(Rating.objects.filter(user=player))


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


def _without_partners(others: QuerySet[Seat]) -> QuerySet[Seat]:
    team_games = [game.key for game in GAMES.values() if game.two_sides]
    sides = others.alias(side=F("number") % 2)
    return sides.filter(~Q(game__in=team_games) | Q(side=1 - OuterRef("number") % 2))
