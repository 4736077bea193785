from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import limits
from accounts.api.fields import ShortListField
from accounts.api.parsing import read
from accounts.players import caller
from matches.core.play import GREATEST_SEQ, LONGEST_ACTION

from . import lines, services


class NewLineSerializer(s.Serializer):
    seq = s.IntegerField(min_value=0, max_value=GREATEST_SEQ, help_text="The `seq` that you saw.")
    actions = ShortListField(
        child=s.CharField(max_length=LONGEST_ACTION),
        max_length=lines.LONGEST_LINE,
        help_text="From now to a reply of yours. On your turn, the first is left for you to play.",
    )


class WhichLinesSerializer(s.Serializer):
    start = s.CharField(
        required=False, help_text="Only the lines that begin with these actions, comma-separated."
    )


class PlannedLineSerializer(s.Serializer):
    actions = s.ListField(child=s.CharField())
    labels = s.ListField(child=s.CharField())


class PlanSerializer(s.Serializer):
    seq = s.IntegerField(help_text="The `seq` of the position that the lines start from.")
    lines = PlannedLineSerializer(many=True)


class PlanView(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(responses=PlanSerializer)
    def get(self, request: Request, match_id: str) -> Response:
        """Your conditional moves. Nobody else can read them."""
        return _answer(services.read(match_id, caller(request)))

    @extend_schema(request=NewLineSerializer, responses=PlanSerializer)
    def post(self, request: Request, match_id: str) -> Response:
        """Adds a line. It replaces those with another reply to the same moves."""
        sent = read(NewLineSerializer, request.data)
        limits.check("analysis", request.user.pk)
        return _answer(services.add_line(match_id, caller(request), sent["seq"], sent["actions"]))

    @extend_schema(parameters=[WhichLinesSerializer], responses={200: PlanSerializer})
    def delete(self, request: Request, match_id: str) -> Response:
        """Deletes some of your lines, or all of them."""
        start = read(WhichLinesSerializer, request.query_params).get("start")
        return _answer(services.remove(match_id, caller(request), start.split(",") if start else []))


def _answer(planned: services.Planned) -> Response:
    state = planned.table.play.state
    rows = [{"actions": line, "labels": lines.labels(state, line)} for line in planned.lines if state]
    return Response({"seq": planned.table.seq, "lines": rows})
