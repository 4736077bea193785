"""The host's routes, for a table that has not started. Each refuses a `version` that is not the table's."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import limits
from accounts.api.parsing import read
from accounts.models import User
from accounts.players import caller
from accounts.refusals import Refusal
from matches.core import hosting, seating
from matches.core.table import Table
from matches.play import absence
from matches.play.commits import perform
from matches.play.onlookers import hiding, table_for
from matches.play.words import USUAL_LEVEL

from .shapes import SnapshotSerializer
from .views import answer


class HostSerializer(s.Serializer):
    version = s.IntegerField(required=False, help_text="The one that you saw, to get `stale` if it changed.")


class ResizeSerializer(HostSerializer):
    seats = s.IntegerField()


class RemoveSerializer(HostSerializer):
    seat = s.IntegerField()


class PartnersSerializer(RemoveSerializer):
    with_seat = s.IntegerField(help_text="The same as `seat` leaves that player's side to the lot.")


class StartView(APIView):
    @extend_schema(request=HostSerializer, responses=SnapshotSerializer)
    def post(self, request: Request, match_id: str) -> Response:
        """Starts with those who have joined. Bots fill any seats that the rules still need."""
        wish, host = read(HostSerializer, request.data), caller(request)

        def start(table: Table) -> Table:
            elsewhere = absence.elsewhere(table, besides=host.pk)
            return hosting.start_now(table, USUAL_LEVEL, time.time(), elsewhere)

        # A decision may be taken twice and must have no effects, so the bots are counted before it.
        for _bot in range(_bots_needed(match_id, host)):
            limits.check("bot_seats", host.pk)
        return _as_host(request, match_id, wish, start)


class SeatsView(APIView):
    @extend_schema(request=ResizeSerializer, responses=SnapshotSerializer)
    def post(self, request: Request, match_id: str) -> Response:
        """Changes the number of seats."""
        wish = read(ResizeSerializer, request.data)

        def resize(table: Table) -> Table:
            elsewhere = absence.elsewhere(table, besides=caller(request).pk)
            return seating.once_all_are_there(
                table, elsewhere, lambda table: hosting.resize(table, wish["seats"], time.time())
            )

        return _as_host(request, match_id, wish, resize)


class RemoveView(APIView):
    @extend_schema(request=RemoveSerializer, responses=SnapshotSerializer)
    def post(self, request: Request, match_id: str) -> Response:
        """Frees the seat of a person or a bot."""
        wish = read(RemoveSerializer, request.data)
        return _as_host(request, match_id, wish, lambda table: hosting.remove(table, wish["seat"]))


class PartnersView(APIView):
    @extend_schema(request=PartnersSerializer, responses=SnapshotSerializer)
    def post(self, request: Request, match_id: str) -> Response:
        """Puts two seats on the same side."""
        wish = read(PartnersSerializer, request.data)
        seats = wish["seat"], wish["with_seat"]
        return _as_host(request, match_id, wish, lambda table: hosting.partner(table, *seats))


def _bots_needed(match_id: str, host: User) -> int:
    """How many bots a start would seat now. None if it would be refused, which is for `_as_host` to say."""
    with suppress(Refusal):
        table = table_for(match_id, host)
        hosting.require_host(table, host.pk)
        started = hosting.start_now(table, USUAL_LEVEL, time.time())
        return sum(bool(p.bot_level) for p in started.players) - sum(bool(p.bot_level) for p in table.players)
    return 0


def _as_host(
    request: Request, match_id: str, wish: dict[str, Any], change: Callable[[Table], Table]
) -> Response:
    host = caller(request)
    limits.check("hosting", host.pk)

    def decide(table: Table) -> Table:
        hosting.require_host(table, host.pk)
        if wish.get("version", table.version) != table.version:
            raise Refusal("stale", _("Someone has just come or gone. Look at the table and try again."), 409)
        return change(table)

    with hiding(match_id, host):
        return answer(request, perform(match_id, decide))
