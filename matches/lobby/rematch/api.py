from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.parsing import read
from accounts.players import caller
from matches.api.serializers import JoinSerializer
from matches.api.shapes import SnapshotSerializer
from matches.api.views import answer
from matches.play import snapshots
from matches.play.onlookers import may_watch, table_for

from . import evenings, offers
from .score import score


class AskRematchSerializer(JoinSerializer):
    partner = None  # type: ignore[assignment]
    join = serializers.BooleanField(
        default=True, help_text="False keeps your seat at a card table until you join with a cut."
    )


class TallySerializer(serializers.Serializer):
    name = serializers.CharField()
    wins = serializers.IntegerField()
    played = serializers.IntegerField()


class SeriesSerializer(serializers.Serializer):
    played = serializers.IntegerField(help_text="The finished matches of the series, up to this one.")
    points = serializers.ListField(
        child=serializers.FloatField(), help_text="By this match's seats: 1 a win, a half a draw."
    )
    evening = TallySerializer(many=True, required=False, help_text="At a private card table: all who played.")
    possible = serializers.BooleanField(help_text="False if you are known to be unable to ask for one.")
    rematch = SnapshotSerializer(allow_null=True, help_text="The table last offered after this one.")


class RematchView(APIView):
    @extend_schema(responses=SeriesSerializer)
    def get(self, request: Request, match_id: str) -> Response:
        """The running score, and the rematch. A spectator is shown that only if it is public and began."""
        table, user_id = table_for(match_id, request.user), request.user.pk
        rematch = offers.following(table)
        evening = evenings.may_be_one(table)  # whoever has its link is welcome at its next table
        hidden = rematch and (rematch.terms.private or not rematch.started_at) and not evening
        if (hidden and not table.player(user_id)) or (rematch and not may_watch(rematch, request.user)):
            rematch = None
        shown = rematch and snapshots.snapshot(rematch, user_id)
        tally = {"evening": [row._asdict() for row in evenings.tally(table, request.user)]} if evening else {}
        return Response(
            score(table)._asdict() | tally | {"possible": offers.may_ask(table, user_id), "rematch": shown}
        )

    @extend_schema(request=AskRematchSerializer, responses=SnapshotSerializer)
    def post(self, request: Request, match_id: str) -> Response:
        """Offers or accepts a rematch, and answers with its table. Leave that table to decline."""
        wish = read(AskRematchSerializer, request.data)
        cut, wait = wish.get("cut") or "", bool(wish["wait"])
        table = offers.ask(match_id, caller(request), join=wish["join"], cut=cut, wait=wait)
        return answer(request, table)


class EveningView(APIView):
    @extend_schema(request=None, responses=SnapshotSerializer)
    def post(self, request: Request, match_id: str) -> Response:
        """The next table of an evening, open to whoever has the link. Join it to sit."""
        return answer(request, evenings.go_on(match_id, caller(request)))
