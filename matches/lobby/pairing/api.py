import math

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.parsing import read
from accounts.players import caller
from matches.api.shapes import ClockField, SnapshotSerializer
from matches.play import snapshots

from . import choice, seeks


class PageSerializer(serializers.Serializer):
    page = serializers.CharField(
        max_length=32,
        default="",
        help_text="Any word that tells this tab or device from the player's others.",
    )


class NewSeekSerializer(PageSerializer):
    game = serializers.CharField(max_length=32, help_text="A key from `games/`.")
    clock = ClockField()
    again = serializers.BooleanField(
        default=False, help_text="Only keeps this `page`'s seek alive. If it is gone: 409 `seek_ended`."
    )


class SeekSerializer(serializers.Serializer):
    waited = serializers.IntegerField(help_text="Seconds.")
    range = serializers.IntegerField(allow_null=True, help_text="Rating points either way; null for anyone.")
    seeking = serializers.IntegerField(help_text="The people who want this game and clock, you included.")
    offer_bot = serializers.BooleanField(help_text="The wait has been long enough to suggest a bot.")
    match = SnapshotSerializer(allow_null=True, help_text="Once you are paired. Join it within 10 s.")


class SeekView(APIView):
    @extend_schema(request=NewSeekSerializer, responses=SeekSerializer)
    def post(self, request: Request) -> Response:
        """Looks for a rated match. Repeat it every second or two until `match` is playing, then delete it."""
        waited, seeking, table = seeks.seek(caller(request), **read(NewSeekSerializer, request.data))
        reach = choice.rating_range(waited)
        return Response(
            {
                "waited": int(waited),
                "range": None if math.isinf(reach) else int(reach),
                "seeking": seeking,
                "offer_bot": waited >= seeks.BOT_AFTER_SECONDS,
                "match": table and snapshots.snapshot(table, request.user.pk),
            }
        )

    @extend_schema(parameters=[PageSerializer], responses={204: None})
    def delete(self, request: Request) -> Response:
        """Stops looking. With a `page`, a seek that another page has taken over goes on."""
        seeks.cancel(caller(request).pk, **read(PageSerializer, request.query_params))
        return Response(status=204)
