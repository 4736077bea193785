from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.parsing import read
from accounts.players import caller

from . import allowance, services


class VacationSerializer(serializers.Serializer):
    active = serializers.BooleanField(read_only=True)
    ends_at = serializers.DateTimeField(
        read_only=True, allow_null=True, help_text="Unless it is ended sooner."
    )
    seconds_left = serializers.IntegerField(read_only=True, help_text="Of this year's allowance.")
    auto = serializers.BooleanField(help_text="Whether it starts by itself before a flag.")


class VacationView(APIView):
    permission_classes = [IsAuthenticated]
    serializer_class = VacationSerializer

    @extend_schema(operation_id="vacation")
    def get(self, request: Request) -> Response:
        user = caller(request)
        vacation = services.current(user.pk)
        state = {
            "active": vacation is not None,
            "ends_at": vacation.ends_at if vacation else None,
            "seconds_left": allowance.left(user.pk, timezone.now()).total_seconds(),
            "auto": user.auto_vacation,
        }
        return Response(VacationSerializer(state).data)

    @extend_schema(operation_id="vacation_start", request=None)
    def post(self, request: Request) -> Response:
        """Stops all of the caller's correspondence clocks."""
        services.start(caller(request))
        return self.get(request)

    @extend_schema(operation_id="vacation_end", responses={200: VacationSerializer})
    def delete(self, request: Request) -> Response:
        services.end(caller(request))
        return self.get(request)

    @extend_schema(operation_id="vacation_settings")
    def put(self, request: Request) -> Response:
        user = caller(request)
        user.auto_vacation = read(VacationSerializer, request.data)["auto"]
        user.save(update_fields=["auto_vacation"])
        return self.get(request)
