from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.parsing import read
from accounts.players import player_or_404
from games.engines.catalogue import GAMES
from games.ratings.models import Pace
from matches.correspondence.vacation import services as vacation
from matches.models import Result, Seat

from . import additions, queries, rows
from .forms import HistoryFilter
from .insights import Insights
from .scores import Score
from .serializers import InsightsSerializer, PastMatchSerializer, ProfileSerializer, ScoreSerializer

_NAME = OpenApiParameter("name", str, OpenApiParameter.PATH, description="A username, in any case.")
_OTHER = OpenApiParameter("other", str, OpenApiParameter.PATH, description="Another username.")
_GAME = OpenApiParameter("game", str, enum=list(GAMES))
_FILTERS = [
    _NAME,
    _GAME,
    OpenApiParameter("result", str, enum=Result.values),
    OpenApiParameter("opponent", str, description="A username. A partner is not an opponent."),
    OpenApiParameter("side", str, enum=list(queries.SIDES)),
    OpenApiParameter("pace", str, enum=[*Pace.values, "none"]),
    OpenApiParameter("rated", str, enum=["yes", "no"]),
    OpenApiParameter("opening", str, description="As in a match's `opening`."),
    OpenApiParameter("since", OpenApiTypes.DATE, description="The first day, by when a match finished."),
    OpenApiParameter("until", OpenApiTypes.DATE, description="The last day."),
]


class ProfileView(APIView):
    @extend_schema(operation_id="profile", parameters=[_NAME], responses=ProfileSerializer)
    def get(self, request: Request, name: str) -> Response:
        """A player, with their ratings, ranks, record and trophies."""
        player = player_or_404(name, request.user)
        profile = {
            "player": player,
            "ratings": queries.ranked_ratings(player),
            "records": queries.records(player),
            "trophies": additions.trophies_of(player, request.user),
            "on_vacation": vacation.current(player.pk) is not None,
        }
        return Response(ProfileSerializer(profile).data)


@extend_schema_view(get=extend_schema(operation_id="history", parameters=_FILTERS))
class HistoryView(ListAPIView):
    """A player's finished matches, latest first. A private one is listed only to those who played it."""

    serializer_class = PastMatchSerializer
    pagination_class = queries.HistoryPagination

    def get_queryset(self) -> QuerySet[Seat]:
        player = player_or_404(self.kwargs["name"], self.request.user)
        return queries.finished_seats(player, self.request.user, **_filters(self.request))

    def paginate_queryset(self, queryset: Any) -> Any:
        return rows.complete(super().paginate_queryset(queryset) or [], self.request.user)


class TotalsView(APIView):
    @extend_schema(operation_id="history_totals", parameters=_FILTERS, responses=ScoreSerializer)
    def get(self, request: Request, name: str) -> Response:
        """The results of the matches that the history lists under the same filters."""
        seats = queries.matching(player_or_404(name, request.user), request.user, **_filters(request))
        return Response(ScoreSerializer(queries.totals(seats)).data)


class VersusView(APIView):
    @extend_schema(operation_id="versus", parameters=[_NAME, _OTHER, _GAME], responses=ScoreSerializer)
    def get(self, request: Request, name: str, other: str) -> Response:
        """The first player's results against the second, in the matches that you may know of."""
        first, second = (player_or_404(each, request.user) for each in (name, other))
        scores = queries.versus(first, second, request.user, _filters(request)["game"])
        return Response(ScoreSerializer(sum(scores.values(), Score())).data)


class InsightsQuery(serializers.Serializer):
    game = serializers.ChoiceField(list(GAMES))


class InsightsView(APIView):
    @extend_schema(operation_id="insights", parameters=[_NAME, InsightsQuery], responses=InsightsSerializer)
    def get(self, request: Request, name: str) -> Response:
        """What a player's latest 500 matches at one game add up to."""
        player = player_or_404(name, request.user)
        game = GAMES[read(InsightsQuery, request.query_params)["game"]]
        return Response(InsightsSerializer(Insights(player, request.user, game)).data)


def _filters(request: Request) -> dict[str, Any]:
    form = HistoryFilter(request.query_params)
    if not form.is_valid():
        raise ValidationError(form.errors.as_data())
    return form.cleaned_data
