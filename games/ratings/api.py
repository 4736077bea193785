from django.http import Http404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from accounts.api.paging import invalid_cursor
from games.engines.catalogue import GAMES

from . import leaderboard
from .models import Pace


class LeaderboardRowSerializer(serializers.Serializer):
    rank = serializers.IntegerField()
    username = serializers.CharField()
    rating = serializers.IntegerField()
    games = serializers.IntegerField(help_text="Rated matches played.")
    provisional = serializers.BooleanField(help_text="Provisional players follow all the others.")


class LeaderboardSerializer(serializers.Serializer):
    results = LeaderboardRowSerializer(many=True)
    next = serializers.URLField(allow_null=True)


class LeaderboardView(APIView):
    @extend_schema(
        operation_id="leaderboard",
        parameters=[
            OpenApiParameter("game", str, OpenApiParameter.PATH, enum=list(GAMES)),
            OpenApiParameter("pace", str, OpenApiParameter.PATH, enum=Pace.values),
            OpenApiParameter("cursor", str, description="From the previous page's `next`."),
        ],
        responses=LeaderboardSerializer,
    )
    def get(self, request: Request, game: str, pace: str) -> Response:
        """Everyone with a rating at this game and pace, best first."""
        if game not in GAMES or pace not in Pace.values:
            raise Http404
        try:
            after = leaderboard.Cursor.parse(request.query_params.get("cursor", ""))
        except ValueError:
            raise invalid_cursor() from None
        page = leaderboard.page(game, pace, after, viewer=request.user)
        link = (
            replace_query_param(request.build_absolute_uri(), "cursor", str(page.next)) if page.next else None
        )
        return Response(LeaderboardSerializer({"results": page.rows, "next": link}).data)
