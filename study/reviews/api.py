from django.http import Http404, HttpResponseBase
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.fields import ShortListField
from accounts.api.parsing import read
from accounts.refusals import Refusal
from games.notation import NOTATIONS
from matches.core import refusals
from matches.core.table import Table
from matches.play.onlookers import table_for
from study.files.downloads import download
from study.files.serializers import AnalysisSerializer

from . import services
from .annotating import annotated
from .judging import JUDGEMENTS
from .models import Review


class GameToReviewSerializer(AnalysisSerializer):
    actions = ShortListField(child=s.CharField(max_length=60), max_length=services.MOST_PLIES)


class JudgedMoveSerializer(s.Serializer):
    seq = s.IntegerField()
    seat = s.IntegerField()
    action = s.CharField()
    best = s.CharField()
    chance = s.FloatField(help_text="The mover's winning chance after the move, from 0 to 1.")
    lost = s.FloatField(allow_null=True, help_text="The chance that it lost. Null if there was no choice.")
    judgement = s.ChoiceField(list(JUDGEMENTS), allow_null=True)
    comment = s.CharField(allow_null=True, help_text="For a marked move, why, in the caller's language.")
    line = s.ListField(
        child=s.CharField(), required=False, help_text="For a marked move, the better one and what follows."
    )
    labels = s.ListField(child=s.CharField(), required=False)
    hand = s.IntegerField(required=False, help_text="In Truco, where only bets are judged.")
    stake = s.IntegerField(required=False, allow_null=True)
    by = s.CharField(required=False, help_text="`timer` or `bot`, for a bet made in the player's place.")


class ReviewedHandSerializer(s.Serializer):
    number = s.IntegerField()
    score = s.ListField(child=s.IntegerField(), help_text="By side, before the hand.")
    games = s.ListField(child=s.IntegerField(), help_text="By side, the games won so far in a best of three.")
    vira = s.CharField(allow_null=True)
    manilhas = s.ListField(child=s.CharField())
    cards = s.ListField(child=s.ListField(child=s.CharField()), help_text="By seat, as dealt.")
    strength = s.ListField(child=s.FloatField(), help_text="By side: how often its cards take a hand.")
    side = s.IntegerField(allow_null=True, help_text="The side that scored.")
    points = s.IntegerField()
    why = s.CharField()


class GameReviewSerializer(s.Serializer):
    id = s.CharField(allow_null=True)
    status = s.ChoiceField(["none", "queued", "done"])
    engine = s.CharField(allow_null=True)
    quick = s.BooleanField(help_text="The engine is a stand-in that takes only a quick look.")
    opening = s.CharField(allow_null=True)
    accuracy = s.ListField(child=s.FloatField(allow_null=True), help_text="By seat, 0 to 100, once done.")
    plies = s.IntegerField()
    moves = JudgedMoveSerializer(many=True, help_text="Those judged so far.")
    hands = ReviewedHandSerializer(many=True, help_text="Of a Truco match.")


class MatchReviewView(APIView):
    permission_classes = [AllowAny]

    @extend_schema(responses=GameReviewSerializer)
    def get(self, request: Request, match_id: str) -> Response:
        """The match's review, as far as it has got."""
        table = table_for(match_id, request.user)
        return Response(services.as_json(Review.objects.filter(pk=table.id).first(), table))

    @extend_schema(request=None, responses={202: GameReviewSerializer})
    def post(self, request: Request, match_id: str) -> Response:
        """Asks for a review. Until the match has ended, 409 `not_finished`."""
        table = table_for(match_id, request.user)
        return Response(services.as_json(services.ask_of_match(table, request), table), 202)


class ReviewsView(APIView):
    permission_classes = [AllowAny]

    @extend_schema(request=GameToReviewSerializer, responses={202: GameReviewSerializer})
    def post(self, request: Request) -> Response:
        """Asks for a review of a game that was played elsewhere."""
        review = services.ask_of_game(request, **read(GameToReviewSerializer, request.data))
        return Response(services.as_json(review), 202)


class ReviewView(APIView):
    permission_classes = [AllowAny]

    @extend_schema(responses=GameReviewSerializer)
    def get(self, request: Request, review_id: str) -> Response:
        """A review, as far as it has got."""
        return Response(services.as_json(*_found(request, review_id)))


class ReviewExportView(APIView):
    permission_classes = [AllowAny]

    @extend_schema(responses={(200, each.media_type): OpenApiTypes.STR for each in NOTATIONS.values()})
    def get(self, request: Request, review_id: str) -> HttpResponseBase:
        """The game as PGN or PDN, with the review's marks, sentences and better lines."""
        review, table = _found(request, review_id)
        if review.game not in NOTATIONS:
            raise Http404
        if not review.done:
            raise Refusal("not_finished", _("The review is not done yet."), 409)
        return download(annotated(review, table))


def _found(request: Request, review_id: str) -> tuple[Review, Table | None]:
    review = Review.objects.filter(pk=review_id).first()
    if review is None:
        raise refusals.not_found()  # in the words that a hidden match gets
    return review, table_for(review.match_id, request.user) if review.match_id else None
