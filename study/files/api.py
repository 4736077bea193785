from typing import IO, Any, cast

from django.http import HttpResponseBase
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.parsers import BaseParser
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import effort, limits
from accounts.api.parsing import read
from accounts.players import player_or_404
from games.notation import MAX_BYTES, NOTATIONS
from matches.play.onlookers import table_for

from . import exports, history, imports, review, serializers
from .downloads import download, stream

_NOTATIONS = {(200, notation.media_type): OpenApiTypes.STR for notation in NOTATIONS.values()}
_FILE = {"application/octet-stream": OpenApiTypes.BINARY}


class BytesParser(BaseParser):
    """The body is the file, whatever its type says. One byte past the limit is enough to refuse it."""

    media_type = "*/*"

    def parse(self, stream: IO[Any], media_type: str | None = None, parser_context: Any = None) -> Any:
        return {"file": stream.read(MAX_BYTES + 1)}


def _file(request: Request) -> bytes:
    """An empty body never reaches the parser."""
    return cast(dict[str, bytes], request.data).get("file", b"")


class _OpenView(APIView):
    permission_classes = [AllowAny]


class MatchExport(_OpenView):
    @extend_schema(
        summary="Download a match",
        description="PGN or PDN, or JSON for a card match. Until that has ended, 409 `not_finished`.",
        responses={**_NOTATIONS, (200, "application/json"): serializers.ExportedMatchSerializer},
    )
    def get(self, request: Request, match_id: str) -> HttpResponseBase:
        return download(exports.export(table_for(match_id, request.user)))


class HistoryExport(_OpenView):
    @extend_schema(
        summary="Download a player's finished matches",
        description="Streamed, newest first. Private matches are included for that player alone.",
        parameters=[serializers.HistoryQuery],
        responses={**_NOTATIONS, (200, history.JSON_LINES): OpenApiTypes.STR},
    )
    def get(self, request: Request, name: str) -> HttpResponseBase:
        game = read(serializers.HistoryQuery, request.query_params).get("game")
        player = player_or_404(name, request.user)
        limits.check_visitor("exports", request)
        extension, media_type = history.file_type(game)
        chunks = history.history_file(
            player.pk, game, with_private=player == request.user, viewer=request.user
        )
        return stream(request._request, chunks, f"{player.username}-{game or 'all'}.{extension}", media_type)


@effort.heavy
class Imports(_OpenView):
    parser_classes = [BytesParser]

    @extend_schema(
        summary="List the games of a PGN or PDN file",
        description="The body is the file, up to 5 MB. Nothing is stored, and no move is checked yet.",
        request=_FILE,
        responses=serializers.ListedGamesSerializer,
    )
    def post(self, request: Request) -> Response:
        limits.check_visitor("imports", request)
        games = imports.list_games(_file(request))
        return Response(serializers.ListedGamesSerializer({"games": games}).data)


@effort.heavy
class ImportReview(_OpenView):
    parser_classes = [BytesParser]

    @extend_schema(
        summary="Read one game of PGN or PDN, position by position",
        parameters=[serializers.ReviewQuery],
        request=_FILE,
        responses=serializers.ReviewSerializer,
    )
    def post(self, request: Request) -> Response:
        number = read(serializers.ReviewQuery, request.query_params)["number"]
        limits.check_visitor("reviews", request)
        record = imports.read_game(_file(request), number)
        return Response(review.review(record))


class Analysis(_OpenView):
    @extend_schema(
        summary="Try moves from a position",
        description="No match is involved, and no draw is counted.",
        request=serializers.AnalysisSerializer,
        responses=serializers.AnalysedPositionSerializer,
    )
    def post(self, request: Request) -> Response:
        limits.check_visitor("analysis", request)
        return Response(review.analyse(**read(serializers.AnalysisSerializer, request.data)))
