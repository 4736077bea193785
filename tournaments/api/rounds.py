"""The routes of a tournament's rounds, results and standings."""

from django.http import Http404
from drf_spectacular.utils import extend_schema
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import effort
from accounts.api.parsing import read
from accounts.players import caller
from accounts.shared import Shared
from tournaments import names
from tournaments.director import rounds
from tournaments.director.contests import standings_of
from tournaments.formats.contest import Standing
from tournaments.models import Tournament
from tournaments.organising import rulings

from . import serializers, shapes
from .views import looked_at, organised

STANDINGS_PAGE = 50

_standings = Shared[list[Standing]]()


def answer(tournament: Tournament, number: int, status: int = 200) -> Response:
    pairings = tournament.pairings.filter(round=number).prefetch_related("games")
    return Response(shapes.RoundSerializer({"round": number, "pairings": pairings}).data, status)


class RoundsView(APIView):
    @extend_schema(request=serializers.NewRoundSerializer, responses={201: shapes.RoundSerializer})
    def post(self, request: Request, tournament_id: str) -> Response:
        """For an organiser: starts the next round now, the first included."""
        organised(request, tournament_id)
        expected = read(serializers.NewRoundSerializer, request.data).get("round")
        effort.step_aside()  # it may wait for a large Swiss to be paired
        return answer(*rounds.start_next(tournament_id, expected), 201)


class RoundView(APIView):
    @extend_schema(responses=shapes.RoundSerializer)
    def get(self, request: Request, tournament_id: str, number: int) -> Response:
        """A round's pairings. An arena has all of its own in round 1."""
        tournament = looked_at(request, tournament_id)
        if not 1 <= number <= tournament.round:
            raise Http404
        return answer(tournament, number)


class PairingView(APIView):
    @extend_schema(request=serializers.ResultSerializer, responses=shapes.PairingSerializer)
    def put(self, request: Request, tournament_id: str, pairing_id: int) -> Response:
        """For an organiser: sets or corrects a result. A match still in play is called off."""
        organised(request, tournament_id)
        ruling = read(serializers.ResultSerializer, request.data)
        return Response(
            shapes.PairingSerializer(
                rulings.set_result(tournament_id, caller(request), pairing_id, **ruling)
            ).data
        )


class StandingsView(GenericAPIView):
    @extend_schema(
        parameters=[serializers.PageSerializer], responses=shapes.TournamentStandingSerializer(many=True)
    )
    def get(self, request: Request, tournament_id: str) -> Response:
        """The standings, with every result so far."""
        tournament = looked_at(request, tournament_id)
        start = read(serializers.PageSerializer, request.query_params)["cursor"]
        stop = start + STANDINGS_PAGE
        rows = _standings.get((tournament.pk, tournament.version), lambda: standings_of(tournament))
        named = names.of(
            tournament, names.eyes(request.user, tournament), [row.entry for row in rows[start:stop]]
        )
        page = [
            {**row._asdict(), "name": named[row.entry].name, "withdrawn": bool(named[row.entry].entry.exit)}
            for row in rows[start:stop]
            if row.entry in named
        ]
        following = request.build_absolute_uri(f"{request.path}?cursor={stop}") if stop < len(rows) else None
        return Response({"results": page, "next": following})


class CorrectionsView(GenericAPIView):
    @extend_schema(responses=shapes.CorrectionSerializer(many=True))
    def get(self, request: Request, tournament_id: str) -> Response:
        """The public record of the results that organisers have changed, newest first."""
        page = self.paginate_queryset(rulings.record(looked_at(request, tournament_id)))
        return self.get_paginated_response(shapes.CorrectionSerializer(page, many=True).data)
