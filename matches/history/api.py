from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_view
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.players import player_or_404
from games.engines.catalogue import GAMES
from matches.correspondence.vacation import services as vacation
from matches.models import Result, Seat

from . import queries
from .forms import HistoryFilter
from .serializers import PastMatchSerializer, ProfileSerializer

_NAME = OpenApiParameter("name", str, OpenApiParameter.PATH, description="A username, in any case.")


class ProfileView(APIView):
    @extend_schema(operation_id="profile", parameters=[_NAME], responses=ProfileSerializer)
    def get(self, request: Request, name: str) -> Response:
        """A player, with their ratings and record."""
        player = player_or_404(name, request.user)
        profile = {"player": player, "ratings": queries.ratings(player), "records": queries.records(player)}
        profile["on_vacation"] = vacation.current(player.pk) is not None
        return Response(ProfileSerializer(profile).data)


@extend_schema_view(
    get=extend_schema(
        operation_id="history",
        parameters=[
            _NAME,
            OpenApiParameter("game", str, enum=list(GAMES)),
            OpenApiParameter("result", str, enum=Result.values),
            OpenApiParameter("opponent", str, description="A username. A partner is not an opponent."),
        ],
    )
)
class HistoryView(ListAPIView):
    """A player's finished matches, latest first. A private one is listed only to those who played it."""

    serializer_class = PastMatchSerializer
    pagination_class = queries.HistoryPagination

    def get_queryset(self) -> QuerySet[Seat]:
        player = player_or_404(self.kwargs["name"], self.request.user)
        form = HistoryFilter(self.request.query_params)
        if not form.is_valid():
            raise ValidationError(form.errors.as_data())
        return queries.finished_seats(player, self.request.user, **form.cleaned_data)
