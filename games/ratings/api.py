from typing import Any

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from accounts.api.paging import invalid_cursor, only_page
from games.engines.catalogue import GAMES

from . import leaderboard
from .asking import board_for
from .models import Pace


class LeaderboardRowSerializer(serializers.Serializer):
    rank = serializers.IntegerField()
    username = serializers.CharField()
    rating = serializers.IntegerField()
    games = serializers.IntegerField(help_text="Rated matches played.")
    provisional = serializers.BooleanField(help_text="Provisional players follow the ranked ones.")
    away = serializers.BooleanField(required=False, help_text="Only there if true. They come last.")
    real_name = serializers.CharField(required=False, help_text="A pupil's, inside their class.")
    gain = serializers.IntegerField(required=False, help_text="Among the risers: points gained this month.")

    def to_representation(self, instance: Any) -> Any:
        row = super().to_representation(instance)
        return {name: value for name, value in row.items() if value or self.fields[name].required}


class LeaderboardSerializer(serializers.Serializer):
    results = LeaderboardRowSerializer(many=True)
    next = serializers.URLField(allow_null=True)


_WHICH_BOARD = [
    OpenApiParameter("game", str, OpenApiParameter.PATH, enum=list(GAMES)),
    OpenApiParameter("pace", str, OpenApiParameter.PATH, enum=Pace.values),
    OpenApiParameter("programs", str, enum=["yes", "no"], description="Programs alone, in place of people."),
    OpenApiParameter("among", str, description="`friends`, or a club of yours as `club:7`."),
]


class LeaderboardView(APIView):
    @extend_schema(
        operation_id="leaderboard",
        parameters=[
            *_WHICH_BOARD,
            OpenApiParameter("around", str, enum=["me"], description="Only your row and its neighbours."),
            OpenApiParameter("cursor", str, description="From the previous page's `next`."),
        ],
        responses=LeaderboardSerializer,
    )
    def get(self, request: Request, game: str, pace: str) -> Response:
        """The people with a rating at this game and pace, best first."""
        board = board_for(request, game, pace)
        try:
            after = leaderboard.Cursor.parse(request.query_params.get("cursor", ""))
        except ValueError:
            raise invalid_cursor() from None
        own = request.query_params.get("around") == "me" and not after
        page = leaderboard.around(board, request.user) if own else leaderboard.page_of(board, after)
        link = (
            replace_query_param(request.build_absolute_uri(), "cursor", str(page.next)) if page.next else None
        )
        return Response(LeaderboardSerializer({"results": page.rows, "next": link}).data)


class RisersView(APIView):
    @extend_schema(operation_id="risers", parameters=_WHICH_BOARD, responses=LeaderboardSerializer)
    def get(self, request: Request, game: str, pace: str) -> Response:
        """The 50 whose rating has gained the most this month."""
        rows = leaderboard.risers(board_for(request, game, pace))
        return only_page(LeaderboardRowSerializer(rows, many=True).data)
