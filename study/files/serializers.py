"""The shapes of the file routes."""

from django.utils.translation import gettext
from rest_framework import serializers as s

from accounts.api.fields import ShortListField
from games.engines import GAMES
from games.notation import NOTATIONS, Summary
from matches.api.shapes import OutcomeSerializer


class HistoryQuery(s.Serializer):
    game = s.ChoiceField(list(GAMES), required=False, help_text="Without it, every game, as JSON lines.")


class ReviewQuery(s.Serializer):
    number = s.IntegerField(default=1, min_value=1, help_text="What an error calls this game.")


class AnalysisSerializer(s.Serializer):
    game = s.ChoiceField(list(NOTATIONS))
    rules = s.CharField(required=False, allow_null=True, max_length=32)
    position = s.CharField(required=False, allow_null=True, max_length=200, help_text="A FEN.")
    actions = ShortListField(child=s.CharField(max_length=60), max_length=300, default=list)


class ListedGameSerializer(s.Serializer):
    number = s.IntegerField()
    game = s.CharField()
    white = s.CharField()
    black = s.CharField()
    event = s.CharField()
    date = s.CharField()
    result = s.CharField()
    plies = s.IntegerField()
    text = s.CharField(help_text="This game alone: send it to `imports/review/` to have its moves checked.")
    error = s.SerializerMethodField(
        help_text="Why it cannot be read, if that shows before any move is tried."
    )

    def get_error(self, summary: Summary) -> str | None:
        return summary.fault.sentence(gettext) if summary.fault else None


class ListedGamesSerializer(s.Serializer):
    games = ListedGameSerializer(many=True)


class ReviewedMoveSerializer(s.Serializer):
    seat = s.IntegerField()
    action = s.CharField()
    label = s.CharField()  # type: ignore[assignment]


class PositionSerializer(s.Serializer):
    last = ReviewedMoveSerializer(allow_null=True)
    turn = s.IntegerField()
    view = s.DictField()
    legal = s.ListField(child=s.CharField())
    ending = s.CharField(allow_null=True, help_text="In words, why no move is left.")


class AnalysedPositionSerializer(PositionSerializer):
    labels = s.ListField(child=s.CharField())


class ReviewedPositionSerializer(PositionSerializer):
    note = s.CharField(help_text="The file's comments and variations at this point.")


class ReviewSerializer(s.Serializer):
    game = s.CharField()
    rules = s.CharField()
    tags = s.DictField(child=s.CharField())
    result = s.CharField()
    warning = s.CharField(allow_null=True)
    first_move = s.IntegerField(help_text="The number of the first move.")
    frames = ReviewedPositionSerializer(many=True, help_text="The start, then one for each move.")


class ExportedPlayerSerializer(s.Serializer):
    seat = s.IntegerField()
    username = s.CharField(allow_null=True)
    level = s.IntegerField(allow_null=True, help_text="A bot's.")
    rating = s.FloatField(allow_null=True)
    rating_after = s.FloatField(allow_null=True)


class ExportedShuffleSerializer(s.Serializer):
    commitment = s.CharField()
    seed = s.CharField()
    cuts = s.ListField(child=s.CharField())
    parties = s.ListField(child=s.IntegerField())
    seats = s.ListField(child=s.IntegerField(), allow_null=True)


class ExportedEntrySerializer(s.Serializer):
    seq = s.IntegerField()
    seat = s.IntegerField()
    action = s.CharField()
    source = s.CharField()  # type: ignore[assignment]
    at = s.DateTimeField()
    move = s.BooleanField(help_text="An engine action that was not taken back. These replay the match.")


class ExportedMatchSerializer(s.Serializer):
    id = s.CharField()
    game = s.CharField()
    rules = s.CharField()
    rules_version = s.IntegerField()
    options = s.DictField()
    position = s.CharField(allow_null=True)
    seats = s.IntegerField()
    clock = s.DictField(allow_null=True)
    rated = s.BooleanField()
    status = s.CharField()
    started_at = s.DateTimeField(allow_null=True)
    finished_at = s.DateTimeField(allow_null=True)
    players = ExportedPlayerSerializer(many=True)
    outcome = OutcomeSerializer(allow_null=True)
    shuffle = ExportedShuffleSerializer(allow_null=True)
    log = ExportedEntrySerializer(many=True)
