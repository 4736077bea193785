"""A club's own leaderboard: what its members have scored against each other, house rules or not."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Count, Exists, OuterRef, Q
from django.utils import timezone

from accounts.models import User
from games.ratings.models import Pace, Rating
from matches.models import Result, Seat

from . import membership
from .models import Club

PERIOD = timedelta(days=365)
SHOWN = 100


@dataclass(frozen=True, slots=True)
class Row:
    rank: int
    user: User
    points: float
    games: int
    rating: int | None
    """Their live rating on the whole site."""


def rows(club: Club, game: str) -> list[Row]:
    """Best first: a point for a win and a half for a draw. Equal points share a rank."""
    members = membership.members(club).filter(user__is_active=True).values("user")
    fellow = Seat.objects.filter(match=OuterRef("match"), user__in=members).exclude(pk=OuterRef("pk"))
    seats = Seat.objects.filter(user__in=members, game=game, finished_at__gte=timezone.now() - PERIOD)
    seats = seats.filter(Q(private=False) | ~Q(match__origin=""), Exists(fellow))
    halves = 2 * Count("pk", filter=Q(result=Result.WIN)) + Count("pk", filter=Q(result=Result.DRAW))
    scores = seats.values_list("user").annotate(halves=halves, games=Count("pk"))
    best = list(scores.order_by("-halves", "games", "user")[:SHOWN])
    users = User.objects.in_bulk([user_id for user_id, *_score in best])
    rated = Rating.objects.filter(user__in=users, game=game, pace=Pace.LIVE)
    ratings = {user_id: round(rating) for user_id, rating in rated.values_list("user", "rating")}
    order = [halves for _user, halves, _games in best]
    return [
        Row(order.index(halves) + 1, users[user_id], halves / 2, games, ratings.get(user_id))
        for user_id, halves, games in best
    ]
