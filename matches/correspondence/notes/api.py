from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.parsing import read
from accounts.players import caller

from . import services
from .models import LONGEST_NOTE


class NoteSerializer(s.Serializer):
    text = s.CharField(allow_blank=True, trim_whitespace=False, max_length=LONGEST_NOTE)
    revision = s.IntegerField(
        required=False, min_value=0, help_text="Send the one that you read, to get `stale` if it has changed."
    )


class NoteView(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(responses=NoteSerializer)
    def get(self, request: Request, match_id: str) -> Response:
        """Your notes on a match of yours. Nobody else can read them."""
        return Response(NoteSerializer(services.read(match_id, caller(request))).data)

    @extend_schema(request=NoteSerializer, responses=NoteSerializer)
    def put(self, request: Request, match_id: str) -> Response:
        """Replaces your notes."""
        note = services.write(match_id, caller(request), **read(NoteSerializer, request.data))
        return Response(NoteSerializer(note).data)
