"""Routes that save a player from waiting: for an opponent who has gone, or between two slow games."""

from django.urls import reverse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.parsing import read
from accounts.players import caller
from matches.play import absence, services
from matches.play.onlookers import table_for


class AbsenceSerializer(s.Serializer):
    seat = s.IntegerField(allow_null=True, help_text="Your opponent's, if they have left a live game.")
    claim_in = s.FloatField(allow_null=True, help_text="Seconds until you may send `claim:win`.")


class AfterSerializer(s.Serializer):
    after = s.CharField(default="", allow_blank=True, help_text="The match that you are leaving.")


class NextMatchSerializer(s.Serializer):
    id = s.CharField(allow_null=True)
    url = s.CharField(allow_null=True)


class AbsenceView(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(responses=AbsenceSerializer)
    def get(self, request: Request, match_id: str) -> Response:
        """Whether your opponent has left, and when you can claim the win."""
        table = table_for(match_id, request.user)
        absence.note_look(table, request.user.pk)
        return Response(absence.report(table, request.user.pk))


class NextMatchView(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(parameters=[AfterSerializer], responses=NextMatchSerializer)
    def get(self, request: Request) -> Response:
        """The next match in which it is your turn and a clock is set."""
        table = services.next_turn(caller(request), read(AfterSerializer, request.query_params)["after"])
        if table is None or table.terms.clock is None:
            return Response({"id": None, "url": None})
        return Response({"id": table.id, "url": reverse("table", args=[table.id])})
