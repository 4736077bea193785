from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.paging import only_page
from accounts.players import caller, find_player
from accounts.social import blocks, follows

from . import services


class FriendSerializer(serializers.Serializer):
    username = serializers.CharField(source="user.username")
    online = serializers.BooleanField()


class BlockedSerializer(serializers.Serializer):
    username = serializers.CharField()


class FollowingView(GenericAPIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(operation_id="me_following_list", responses=FriendSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The players whom you follow, those online first, on one page."""
        rows = FriendSerializer(services.friends(caller(request)), many=True)
        return only_page(rows.data)


class FollowView(APIView):
    @extend_schema(request=None, responses={204: None})
    def put(self, request: Request, name: str) -> Response:
        """Follows a player."""
        follows.follow(caller(request), find_player(name, request.user))
        return Response(status=204)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, name: str) -> Response:
        """Stops following a player."""
        follows.unfollow(caller(request), find_player(name, request.user))
        return Response(status=204)


class BlocksView(GenericAPIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(operation_id="me_blocks_list", responses=BlockedSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The players whom you have blocked, on one page."""
        rows = BlockedSerializer(blocks.blocked_by(caller(request)), many=True)
        return only_page(rows.data)


class BlockView(APIView):
    @extend_schema(request=None, responses={204: None})
    def put(self, request: Request, name: str) -> Response:
        """Blocks a player. They are not told."""
        services.block(caller(request), find_player(name, request.user))
        return Response(status=204)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, name: str) -> Response:
        """Lifts your block on a player."""
        blocks.unblock(caller(request), find_player(name, request.user))
        return Response(status=204)
