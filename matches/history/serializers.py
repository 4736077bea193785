from django.utils import timezone
from rest_framework import serializers

from games.ratings.models import Pace, Rating
from matches.api.shapes import OutcomeSerializer
from matches.models import Result, Seat

from .queries import SIDES, rating_change


class RatingSerializer(serializers.Serializer):
    game = serializers.CharField()
    pace = serializers.ChoiceField(Pace.values)
    rating = serializers.SerializerMethodField()
    deviation = serializers.SerializerMethodField(help_text="As of now: it grows while the player is away.")
    games = serializers.IntegerField()
    provisional = serializers.BooleanField()

    def get_rating(self, rating: Rating) -> int:
        return round(rating.rating)

    def get_deviation(self, rating: Rating) -> int:
        return round(rating.skill_at(timezone.now()).deviation)


class RankedRatingSerializer(RatingSerializer):
    rank = serializers.IntegerField(
        allow_null=True, help_text="On its leaderboard. Null for a closed account."
    )


class ScoreSerializer(serializers.Serializer):
    wins = serializers.IntegerField()
    draws = serializers.IntegerField()
    losses = serializers.IntegerField()


class RecordSerializer(ScoreSerializer):
    game = serializers.CharField()


class LinkSerializer(serializers.Serializer):
    name = serializers.CharField()
    url = serializers.CharField(help_text="A page of this site.")


class TrophySerializer(LinkSerializer):
    place = serializers.IntegerField()
    at = serializers.DateTimeField()


class ProfileSerializer(serializers.Serializer):
    username = serializers.CharField(source="player.username")
    guest = serializers.BooleanField(source="player.is_guest")
    program = serializers.BooleanField(source="player.is_program")
    joined_at = serializers.DateTimeField(source="player.date_joined")
    on_vacation = serializers.BooleanField()
    ratings = RankedRatingSerializer(many=True)
    trophies = TrophySerializer(many=True)
    records = RecordSerializer(many=True, help_text="Every finished match, rated or not, by game.")


class RatedSeatSerializer(serializers.Serializer):
    seat = serializers.IntegerField(source="number")
    result = serializers.ChoiceField(Result.values)
    rating = serializers.SerializerMethodField(help_text="Before the match.")
    rating_change = serializers.SerializerMethodField(help_text="Null for an unrated match.")

    def get_rating(self, seat: Seat) -> int | None:
        return None if seat.rating_before is None else round(seat.rating_before)

    def get_rating_change(self, seat: Seat) -> int | None:
        return rating_change(seat)


class PastPlayerSerializer(RatedSeatSerializer):
    username = serializers.CharField(
        source="user.username", allow_null=True, help_text="Null for a bot or a deleted account."
    )
    bot = serializers.SerializerMethodField()
    level = serializers.IntegerField(source="bot_level", allow_null=True)
    program = serializers.BooleanField(source="user.is_program", default=False)
    left = serializers.BooleanField()

    def get_bot(self, seat: Seat) -> bool:
        return seat.bot_level is not None


class PastMatchSerializer(RatedSeatSerializer):
    """A finished match. `seat`, `result` and the ratings beside them are those of the player asked about."""

    id = serializers.CharField(source="match_id")
    game = serializers.CharField()
    rules = serializers.CharField(source="match.rules")
    status = serializers.CharField(source="match.status")
    rated = serializers.BooleanField(source="match.rated")
    private = serializers.BooleanField()
    pace = serializers.SerializerMethodField(help_text="`live`, `correspondence`, or null with no clock.")
    clock = serializers.DictField(source="match.clock", allow_null=True)
    finished_at = serializers.DateTimeField()
    outcome = OutcomeSerializer(source="match")
    players = PastPlayerSerializer(source="match.players", many=True)
    side = serializers.ChoiceField(SIDES, allow_null=True, help_text="Null at cards.")
    length = serializers.IntegerField(
        source="match.summary.length", help_text="Whole moves on a board, hands at Truco, turns at UNO."
    )
    ending = serializers.DictField(
        source="match.summary.ending",
        help_text="The last `fen`, the `score` by side, or the `places` by seat.",
    )
    opening = serializers.CharField(source="match.summary.opening", help_text="A key to filter by, or empty.")
    event = LinkSerializer(allow_null=True, help_text="The tournament that it was part of.")

    def get_pace(self, seat: Seat) -> str | None:
        return seat.pace or None


class StreaksSerializer(serializers.Serializer):
    result = serializers.CharField(help_text="Of the latest match.")
    current = serializers.IntegerField()
    longest_winning = serializers.IntegerField()
    longest_unbeaten = serializers.IntegerField()


class PartnerSerializer(serializers.Serializer):
    username = serializers.CharField(source="user.username")
    score = ScoreSerializer()


class InsightsSerializer(serializers.Serializer):
    score = ScoreSerializer()
    by_side = serializers.DictField(child=ScoreSerializer())
    by_opening = serializers.DictField(child=ScoreSerializer())
    by_strength = serializers.DictField(child=ScoreSerializer())
    streaks = StreaksSerializer()
    best_wins = PastMatchSerializer(many=True)
    partners = PartnerSerializer(many=True)
    places = serializers.DictField(
        child=serializers.ListField(child=serializers.IntegerField()),
        help_text="By table size: firsts, seconds…",
    )
    facts = serializers.DictField(child=serializers.IntegerField(), help_text="At Truco, how raises fared.")
    accuracy = serializers.ListField(
        child=serializers.FloatField(), help_text="Reviewed matches, oldest first."
    )
