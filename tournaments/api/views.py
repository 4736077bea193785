"""The routes of a tournament as a whole."""

from django.http.response import HttpResponseBase
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import effort
from accounts.api.paging import CursorPagination
from accounts.api.parsing import read
from accounts.players import caller
from tournaments import access
from tournaments.director import arenas
from tournaments.exports import files
from tournaments.models import Tournament
from tournaments.organising import controls, terms

from . import serializers
from .shapes import TournamentDetailSerializer, TournamentSerializer


def looked_at(request: Request, tournament_id: str) -> Tournament:
    """The tournament that a request reads. Reading an arena counts as waiting on its page."""
    tournament = access.find(tournament_id, request.user)
    arenas.note_presence(tournament, request.user.pk)
    return tournament


def organised(request: Request, tournament_id: str) -> str:
    return access.find_to_organise(tournament_id, request.user).pk


def answer(request: Request, tournament: Tournament, status: int = 200) -> Response:
    return Response(TournamentDetailSerializer(tournament, context={"viewer": request.user}).data, status)


class NewestFirst(CursorPagination):
    ordering = "-created_at"


class TournamentsView(GenericAPIView):
    pagination_class = NewestFirst

    @extend_schema(
        operation_id="tournaments_list",
        parameters=[serializers.TournamentFilterSerializer],
        responses=TournamentSerializer(many=True),
    )
    def get(self, request: Request) -> Response:
        """The public tournaments, or your own, newest first."""
        wanted = read(serializers.TournamentFilterSerializer, request.query_params)
        rows = access.own(request.user.pk or 0) if wanted.pop("mine") else access.listed(request.user)
        page = [
            each
            for each in self.paginate_queryset(rows.filter(**wanted)) or []
            if access.may_see(request.user, each)
        ]
        return self.get_paginated_response(TournamentSerializer(page, many=True).data)

    @extend_schema(request=serializers.NewTournamentSerializer, responses={201: TournamentDetailSerializer})
    def post(self, request: Request) -> Response:
        """Sets a tournament up. You organise it, and are not entered."""
        wishes = read(serializers.NewTournamentSerializer, request.data)
        return answer(request, terms.create(caller(request), **wishes), 201)


class TournamentView(APIView):
    @extend_schema(responses=TournamentDetailSerializer)
    def get(self, request: Request, tournament_id: str) -> Response:
        """Its terms, and how far it has come."""
        return answer(request, looked_at(request, tournament_id))

    @extend_schema(request=serializers.TournamentChangeSerializer, responses=TournamentDetailSerializer)
    def patch(self, request: Request, tournament_id: str) -> Response:
        """For an organiser: renames, reschedules, pauses or resumes it."""
        organised(request, tournament_id)
        changes = read(serializers.TournamentChangeSerializer, request.data)
        return answer(request, controls.amend(tournament_id, **changes))

    @extend_schema(responses={200: TournamentDetailSerializer})
    def delete(self, request: Request, tournament_id: str) -> Response:
        """For an organiser: cancels it, and calls off its matches in play."""
        return answer(request, controls.cancel(organised(request, tournament_id)))


class FinishView(APIView):
    @extend_schema(request=serializers.FinishSerializer, responses=TournamentDetailSerializer)
    def post(self, request: Request, tournament_id: str) -> Response:
        """For an organiser: ends it now, with the standings as they are."""
        found = organised(request, tournament_id)
        wish = read(serializers.FinishSerializer, request.data)
        return answer(request, controls.finish_early(found, caller(request), **wish))


class RepeatView(APIView):
    @extend_schema(request=None, responses={201: TournamentDetailSerializer})
    def post(self, request: Request, tournament_id: str) -> Response:
        """For an organiser: sets the same tournament up for next week."""
        return answer(request, controls.repeat(organised(request, tournament_id), caller(request)), 201)


class OrganiserView(APIView):
    @extend_schema(request=None, responses={204: None})
    def put(self, request: Request, tournament_id: str, username: str) -> Response:
        """For an organiser: shares the role."""
        controls.share(organised(request, tournament_id), caller(request), username)
        return Response(status=204)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, tournament_id: str, username: str) -> Response:
        """For an organiser: takes the role away, or gives it up."""
        controls.unshare(organised(request, tournament_id), caller(request), username)
        return Response(status=204)


class PresenceView(APIView):
    @extend_schema(request=None, responses={204: None})
    def put(self, request: Request, tournament_id: str) -> Response:
        """In an arena: you are ready to be paired, for the next 30 seconds. Any read of it says the same."""
        looked_at(request, tournament_id)
        return Response(status=204)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, tournament_id: str) -> Response:
        """In an arena: you have stepped away."""
        arenas.note_absence(access.find(tournament_id, request.user), caller(request).pk)
        return Response(status=204)


@effort.heavy
class ExportView(APIView):
    @extend_schema(parameters=[serializers.ExportSerializer], responses={(200, "*/*"): OpenApiTypes.BINARY})
    def get(self, request: Request, tournament_id: str) -> HttpResponseBase:
        """The tournament as TRF, its standings as CSV, or its finished games."""
        tournament = access.find(tournament_id, request.user)
        kind = read(serializers.ExportSerializer, request.query_params)["as"]
        return files.download(request._request, tournament, kind)
