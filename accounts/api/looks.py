"""The route for a player's face and a guest's nickname."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import limits, looks
from accounts.players import caller

from .parsing import read


class LooksSerializer(s.Serializer):
    face = s.ChoiceField(list(looks.FACES), required=False, allow_blank=True)
    nickname = s.CharField(required=False, allow_blank=True, max_length=100, help_text="A guest's.")


class LooksView(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(responses=LooksSerializer)
    def get(self, request: Request) -> Response:
        """Your face, and your nickname if you are a guest."""
        return Response(LooksSerializer(caller(request)).data)

    @extend_schema(request=LooksSerializer, responses=LooksSerializer)
    def put(self, request: Request) -> Response:
        """Changes those that are sent."""
        limits.check("looks", request.user.pk)
        looks.change(caller(request), **read(LooksSerializer, request.data))
        return self.get(request)
