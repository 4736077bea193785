"""The house opponents."""

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.bots import catalogue
from games.engines import GAMES
from matches.play import opponents


class OpponentSerializer(serializers.Serializer):
    game = serializers.CharField()
    id = serializers.IntegerField(help_text="What `bots` takes.")
    name = serializers.CharField()
    rating = serializers.IntegerField(allow_null=True, help_text="Measured between bots. Null at cards.")
    about = serializers.CharField(help_text="How it plays. Blank for a plain level.")
    face = serializers.CharField(allow_null=True, help_text="The address of its picture.")


class OpponentsSerializer(serializers.Serializer):
    results = OpponentSerializer(many=True)
    next = serializers.URLField(allow_null=True, help_text="Always null: they fit on one page.")


class OpponentsView(APIView):
    @extend_schema(
        operation_id="bots",
        parameters=[OpenApiParameter("game", str, description="Only this game's.")],
        responses=OpponentsSerializer,
    )
    def get(self, request: Request) -> Response:
        """Each game's plain levels, then its ladder of named opponents, weakest first."""
        rows = [
            {"game": game, **opponents.describe(opponent)}
            for game in GAMES
            if request.query_params.get("game", "") in ("", game)
            for opponent in catalogue.opponents(game)
        ]
        return Response({"results": rows, "next": None})
