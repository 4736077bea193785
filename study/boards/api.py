from drf_spectacular.utils import extend_schema
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import AllowAny, IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import effort, limits
from accounts.api.paging import only_page
from accounts.api.parsing import read
from accounts.players import caller

from . import serializers, services, trees
from .lines import best_lines
from .models import Board


@effort.heavy
class BoardsView(GenericAPIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(operation_id="boards_list", responses=serializers.BoardSummarySerializer(many=True))
    def get(self, request: Request) -> Response:
        """Your saved analyses, the latest first, on one page."""
        return only_page(
            [services.summary(each, request.user) for each in services.saved_by(caller(request))]
        )

    @extend_schema(
        request=serializers.TitledTreeSerializer, responses={201: serializers.BoardSummarySerializer}
    )
    def post(self, request: Request) -> Response:
        """Saves an analysis."""
        return _save(request, services.new(caller(request)), 201)


@effort.heavy
class BoardView(APIView):
    @extend_schema(responses=serializers.SavedBoardSerializer)
    def get(self, request: Request, board_id: str) -> Response:
        """A saved analysis, for whoever has its id."""
        limits.check_visitor("boards", request)
        return Response(services.whole(services.find(board_id, request.user), request.user))

    @extend_schema(request=serializers.TitledTreeSerializer, responses=serializers.BoardSummarySerializer)
    def put(self, request: Request, board_id: str) -> Response:
        """Replaces an analysis of yours."""
        return _save(request, services.own(board_id, caller(request)), 200)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, board_id: str) -> Response:
        """Deletes an analysis of yours."""
        services.own(board_id, caller(request)).delete()
        return Response(status=204)


@effort.heavy
class TreeView(APIView):
    permission_classes = [AllowAny]

    @extend_schema(request=serializers.TreeSerializer, responses=serializers.UnfoldedTreeSerializer)
    def post(self, request: Request) -> Response:
        """Checks a tree of variations, and gives each node's position. Nothing is stored."""
        limits.check_visitor("boards", request)
        return Response(trees.unfolded(**read(serializers.TreeSerializer, request.data)))


class LinesView(APIView):
    permission_classes = [AllowAny]

    @extend_schema(request=serializers.LinesQuestionSerializer, responses=serializers.EngineLinesSerializer)
    def post(self, request: Request) -> Response:
        """The engine's best lines. For a position from a game that you are playing, 403 `game_in_play`."""
        limits.check_visitor("engine_lines", request)
        return Response(
            best_lines(request.user.pk, **read(serializers.LinesQuestionSerializer, request.data))
        )


def _save(request: Request, board: Board, status: int) -> Response:
    limits.check_visitor("boards", request)
    saved = services.save(board, **read(serializers.TitledTreeSerializer, request.data))
    return Response(services.summary(saved, request.user), status)
