from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.paging import CursorPagination
from accounts.api.parsing import read
from accounts.social import meeting
from games.engines import GAMES
from matches import store
from matches.play import snapshots, watching

from .shapes import SnapshotSerializer


class PlayingQuery(serializers.Serializer):
    game = serializers.ChoiceField(list(GAMES), default="", allow_blank=True)
    player = serializers.CharField(default="", allow_blank=True, max_length=150, help_text="A username.")


class LatestToStart(CursorPagination):
    page_size = 20
    ordering = "-started_at"


class PlayingView(GenericAPIView):
    pagination_class = LatestToStart

    @extend_schema(
        operation_id="matches_playing", parameters=[PlayingQuery], responses=SnapshotSerializer(many=True)
    )
    def get(self, request: Request) -> Response:
        """The public matches in play, as a spectator sees them, the latest to start first."""
        wish = read(PlayingQuery, request.query_params)
        player = meeting.named(wish["player"], request.user).first() if wish["player"] else None
        matches = watching.in_play(request.user, wish["game"], player).filter(private=False)
        page = self.paginate_queryset(
            matches.none() if wish["player"] and not player else matches.only("started_at")
        )
        tables = store.load_many(match.id for match in page or [])
        return self.get_paginated_response([snapshots.snapshot(table, None) for table in tables])
