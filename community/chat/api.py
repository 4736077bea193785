from typing import cast

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.parsing import read
from accounts.players import caller
from matches.play.onlookers import table_for
from matches.play.snapshots import Json

from . import rooms, words
from .models import LONGEST_TEXT, Room


class SaySerializer(serializers.Serializer):
    """For the schema. `words` checks both fields, as it does for the socket."""

    text = serializers.CharField(required=False, max_length=LONGEST_TEXT)
    phrase = serializers.ChoiceField(list(words.PHRASES), required=False, help_text="Instead of `text`.")


class ChatSwitchSerializer(serializers.Serializer):
    on = serializers.BooleanField()


class ChatMessageSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    room = serializers.ChoiceField(Room.values)
    username = serializers.CharField()
    nickname = serializers.CharField(required=False, help_text="Only a guest has one.")
    real_name = serializers.CharField(required=False, help_text="Only a pupil has one.")
    phrase = serializers.CharField(allow_null=True)
    text = serializers.CharField(help_text="For a quick phrase, its words in your language.")
    at = serializers.DateTimeField()


class ChatSerializer(ChatSwitchSerializer):
    room = serializers.ChoiceField(Room.values)
    messages = ChatMessageSerializer(many=True, help_text="The latest 100, oldest first.")
    blocked = serializers.ListField(
        child=serializers.CharField(), required=False, help_text="Those you blocked whose lines are left out."
    )


class ChatView(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(responses=ChatSerializer)
    def get(self, request: Request, match_id: str) -> Response:
        """Your room at this table: the players', or else the spectators'."""
        return Response(rooms.state(table_for(match_id, request.user), caller(request)))

    @extend_schema(request=SaySerializer, responses={201: ChatMessageSerializer})
    def post(self, request: Request, match_id: str) -> Response:
        """Says something in your room. A guest can send only a `phrase`."""
        said = cast(Json, request.data)
        message = rooms.say(
            table_for(match_id, request.user),
            caller(request),
            text=said.get("text"),
            phrase=said.get("phrase"),
        )
        return Response(rooms.as_json(message), 201)

    @extend_schema(request=ChatSwitchSerializer, responses=ChatSerializer)
    def put(self, request: Request, match_id: str) -> Response:
        """Switches your chat on or off at this table."""
        table = table_for(match_id, request.user)
        rooms.switch(table, caller(request), read(ChatSwitchSerializer, request.data)["on"])
        return Response(rooms.state(table, caller(request)))
