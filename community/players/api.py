from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import limits, search
from accounts.api.paging import only_page
from accounts.api.parsing import read
from matches.history.serializers import RatingSerializer

from . import online


class SearchSerializer(serializers.Serializer):
    q = serializers.CharField(max_length=100, default="", allow_blank=True, help_text="The start of a name.")


class FoundPlayerSerializer(serializers.Serializer):
    username = serializers.CharField()
    real_name = serializers.CharField(required=False, help_text="A pupil's, inside their class.")
    program = serializers.BooleanField(source="is_program")

    def to_representation(self, instance: Any) -> Any:
        return {name: value for name, value in super().to_representation(instance).items() if value != ""}


class FoundPlayersSerializer(serializers.Serializer):
    results = FoundPlayerSerializer(many=True)
    next = serializers.URLField(allow_null=True)


class ProgramSerializer(serializers.Serializer):
    username = serializers.CharField(source="user.username")
    ratings = RatingSerializer(many=True)


class ProgramsSerializer(serializers.Serializer):
    results = ProgramSerializer(many=True)
    next = serializers.URLField(allow_null=True)


class SearchView(APIView):
    @extend_schema(
        operation_id="search_players", parameters=[SearchSerializer], responses=FoundPlayersSerializer
    )
    def get(self, request: Request) -> Response:
        """Up to 8 players whose name begins so, in any case or accents. Those you follow come first."""
        limits.check_visitor("searches", request)
        found = search.find(read(SearchSerializer, request.query_params)["q"], request.user)
        return only_page(FoundPlayerSerializer(found, many=True).data)


class ProgramsView(APIView):
    @extend_schema(operation_id="programs_online", responses=ProgramsSerializer)
    def get(self, request: Request) -> Response:
        """The programs that are online, to challenge."""
        return only_page(ProgramSerializer(online.programs(request.user), many=True).data)
