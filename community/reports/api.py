from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.parsing import read
from accounts.players import caller, find_player

from . import services
from .models import LONGEST_DETAILS, Report


class NewReportSerializer(serializers.Serializer):
    username = serializers.CharField(max_length=150)
    reason = serializers.ChoiceField(Report.Reason.values)
    details = serializers.CharField(default="", allow_blank=True, max_length=LONGEST_DETAILS)
    match = serializers.CharField(default=None, allow_null=True, max_length=12)
    message = serializers.IntegerField(
        default=None, allow_null=True, help_text="The `id` of something that they said in `match`."
    )


class ReportSerializer(serializers.Serializer):
    id = serializers.IntegerField()


class ReportsView(APIView):
    @extend_schema(request=NewReportSerializer, responses={201: ReportSerializer})
    def post(self, request: Request) -> Response:
        """Reports a player to the moderators. The player is not told who did."""
        fields = read(NewReportSerializer, request.data)
        report = services.report(caller(request), find_player(fields.pop("username"), request.user), **fields)
        return Response({"id": report.pk}, 201)
