"""The match routes. Each reads its input, calls a service, and answers with the caller's snapshot."""

from django.http import HttpResponseBase
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import effort, limits
from accounts.api.paging import CursorPagination, only_page
from accounts.api.parsing import read
from accounts.players import caller
from accounts.refusals import Refusal
from accounts.shared import Shared
from matches import store
from matches.core.table import Table
from matches.play import absence, bots, fair_play, services, snapshots
from matches.play.listings import listed_for
from matches.play.onlookers import hiding, table_for

from . import replays, serializers, shapes
from .shapes import SnapshotSerializer

LOG_PAGE = 1000

_log_pages = Shared[list[snapshots.Json]](size=24)


def answer(request: Request, table: Table, status: int = 200) -> Response:
    return Response(snapshots.snapshot(table, request.user.pk), status)


class NewestFirst(CursorPagination):
    ordering = "-created_at"


class MatchesView(GenericAPIView):
    pagination_class = NewestFirst

    @extend_schema(operation_id="matches_list", responses=SnapshotSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The open public tables."""
        page = self.paginate_queryset(listed_for(request.user).only("id", "created_at"))
        tables = store.load_many(match.id for match in page or [])
        return self.get_paginated_response([snapshots.snapshot(table, request.user.pk) for table in tables])

    @extend_schema(request=serializers.NewMatchSerializer, responses={201: SnapshotSerializer})
    def post(self, request: Request) -> Response:
        """Opens a table."""
        table = services.open_table(caller(request), **read(serializers.NewMatchSerializer, request.data))
        return answer(request, table, 201)


class MyMatchesView(GenericAPIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(operation_id="me_matches_list", responses=SnapshotSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Your running matches and invitations, your turn and the nearest deadline first, on one page."""
        tables = services.my_tables(caller(request))
        return only_page([snapshots.snapshot(t, request.user.pk) for t in tables])


class MatchView(APIView):
    @extend_schema(responses=SnapshotSerializer)
    def get(self, request: Request, match_id: str) -> Response:
        """The match as you may see it."""
        table = table_for(match_id, request.user)
        absence.note_look(table, request.user.pk)
        return answer(request, table)


class JoinView(APIView):
    @extend_schema(request=serializers.JoinSerializer, responses=SnapshotSerializer)
    def post(self, request: Request, match_id: str) -> Response:
        """Takes a seat or accepts an invitation. The match starts when its last seat fills."""
        wish = read(serializers.JoinSerializer, request.data)
        table = services.join(
            match_id,
            caller(request),
            cut=wish.get("cut") or "",
            partner=wish.get("partner"),
            wait=bool(wish["wait"]),
        )
        return answer(request, table)


class LeaveView(APIView):
    @extend_schema(request=None, responses=SnapshotSerializer)
    def post(self, request: Request, match_id: str) -> Response:
        """Before the start: cancels your table, declines an invitation, or gives up your seat."""
        with hiding(match_id, request.user):
            return answer(request, services.leave(match_id, caller(request)))


class BotsView(APIView):
    @extend_schema(request=serializers.BotSerializer, responses=SnapshotSerializer)
    def post(self, request: Request, match_id: str) -> Response:
        """Seats a bot at an unrated table that you opened."""
        level = read(serializers.BotSerializer, request.data)["level"]
        with hiding(match_id, request.user):
            return answer(request, services.add_bot(match_id, caller(request), level))


@effort.urgent
class ActionsView(APIView):
    @extend_schema(request=serializers.ActionSerializer, responses=SnapshotSerializer)
    def post(self, request: Request, match_id: str) -> Response:
        """One of `legal` or `controls`. Sending the same `seq` and `action` again changes nothing."""
        sent = read(serializers.ActionSerializer, request.data)
        with hiding(match_id, request.user):
            return answer(request, services.act(match_id, caller(request), sent["seq"], sent["action"]))


class LogView(APIView):
    @extend_schema(parameters=[serializers.LogQuerySerializer], responses=shapes.LogPageSerializer)
    def get(self, request: Request, match_id: str) -> Response:
        """The log, as you may read it."""
        table = table_for(match_id, request.user)
        start = read(serializers.LogQuerySerializer, request.query_params)["cursor"]
        stop = start + LOG_PAGE
        seat = None if table.over else table.seat_of(request.user.pk)  # by then all read the same
        key = (table.id, table.version, seat, start)
        rows = _log_pages.get(key, lambda: snapshots.log_rows(table, seat, start, stop))
        following = request.build_absolute_uri(f"{request.path}?cursor={stop}") if stop < table.seq else None
        return Response({"results": rows, "next": following})


class ReplayView(APIView):
    @extend_schema(parameters=[serializers.ReplayQuerySerializer], responses=shapes.ReplaySerializer)
    def get(self, request: Request, match_id: str) -> HttpResponseBase:
        """The start, and the view after each move. For a card game, once it is over, with every hand."""
        limits.check_visitor("replays", request)
        table = table_for(match_id, request.user)
        if table.game.dealt and not table.over:
            raise Refusal("not_finished", _("The hands are shown only once the match is over."), 409)
        start = read(serializers.ReplayQuerySerializer, request.query_params).get("cursor")
        if start is None:
            return replays.whole(table)
        stop = start + replays.PAGE
        following = request.build_absolute_uri(f"{request.path}?cursor={stop}")
        return replays.page(table, start, following if stop <= len(table.play.moves) else None)


class HintView(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(responses=shapes.HintSerializer)
    def get(self, request: Request, match_id: str) -> Response:
        """A suggestion for your turn, when every other seat is a bot."""
        limits.check("hints", request.user.pk)
        table = table_for(match_id, request.user)
        fair_play.check_hint(table, caller(request).pk)
        return Response({"action": bots.hint(table, caller(request).pk)})
