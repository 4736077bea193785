"""The demo's reviews and puzzles."""

from django.db.models import QuerySet
from django.http import HttpRequest

from games.analysis import ANALYSED
from matches import store
from study.puzzles import choosing
from study.reviews import services as reviews
from study.reviews.models import Review

from . import league

REVIEWED = ("truco", *ANALYSED)


def asked() -> QuerySet[Review]:
    return Review.objects.filter(asked_by__username__in=league.LEVELS).order_by("asked_at")


def prepare() -> None:
    """Stocks the puzzles, and asks for a review of one match of each game that has them.

    The reviews wait in the usual queue, which `serve` works through as it starts. That keeps `demo` quick.
    """
    choosing.prepare_days()
    request = HttpRequest()
    request.user = league.accounts()[0]
    for game in REVIEWED:
        if not asked().filter(game=game).exists():
            played = league.finished().filter(game=game)
            # A short board game is reviewed soonest, while a short Truco match may be a single hand.
            chosen = played.earliest("seq") if game in ANALYSED else played.latest("seq")
            reviews.ask_of_match(store.load(chosen.pk), request)
