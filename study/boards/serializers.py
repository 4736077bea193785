"""The shapes of the analysis board's routes."""

from rest_framework import serializers as s

from accounts.api.fields import ShortListField
from games.analysis import ANALYSED
from study.files.serializers import PositionSerializer

from .trees import MOST_NODES

LONGEST_COMMENT = 2000
MOST_ARROWS = 16


class _StartSerializer(s.Serializer):
    game = s.ChoiceField(ANALYSED)
    rules = s.CharField(default=None, allow_null=True, max_length=32)
    position = s.CharField(
        default=None, allow_null=True, allow_blank=True, max_length=200, help_text="A FEN."
    )


class NodeSerializer(s.Serializer):
    action = s.CharField(default=None, allow_null=True, max_length=60)
    comment = s.CharField(default="", allow_blank=True, max_length=LONGEST_COMMENT)
    arrows = ShortListField(child=s.RegexField(r"^([a-h][1-8]){2}\Z"), default=list, max_length=MOST_ARROWS)

    def get_fields(self) -> dict[str, s.Field]:
        # Every DRF field has an attribute of this name, so it cannot be declared with the others.
        parent = s.IntegerField(
            default=None, allow_null=True, min_value=0, help_text="An earlier node's index."
        )
        return {"parent": parent, **super().get_fields()}


class TreeSerializer(_StartSerializer):
    nodes = ShortListField(
        child=NodeSerializer(), min_length=1, max_length=MOST_NODES, help_text="The first is the start."
    )


class TitledTreeSerializer(TreeSerializer):
    title = s.CharField(default="", allow_blank=True, max_length=100)


class UnfoldedTreeSerializer(TreeSerializer):
    first_move = s.IntegerField()
    frames = PositionSerializer(many=True, help_text="One for each node.")


class BoardSummarySerializer(s.Serializer):
    id = s.CharField()
    url = s.CharField(help_text="The page to share.")
    title = s.CharField()
    game = s.ChoiceField(ANALYSED)
    saved_at = s.DateTimeField()
    yours = s.BooleanField()


class SavedBoardSerializer(BoardSummarySerializer, UnfoldedTreeSerializer):
    pass


class LinesQuestionSerializer(_StartSerializer):
    lines = s.IntegerField(default=3, min_value=1, max_value=3)


class EngineLineSerializer(s.Serializer):
    actions = s.ListField(child=s.CharField())
    labels = s.ListField(child=s.CharField())
    score = s.IntegerField(help_text="For the side to move, in hundredths. Beyond 10,000 it is proven.")
    chance = s.FloatField()


class EngineLinesSerializer(s.Serializer):
    engine = s.CharField()
    quick = s.BooleanField()
    result = s.FloatField(allow_null=True, help_text="The score of the side to move, if the game is over.")
    lines = EngineLineSerializer(many=True)
