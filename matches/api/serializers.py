"""What the match routes accept."""

from rest_framework import serializers

from accounts.api.fields import ShortListField
from games.bots import catalogue
from matches.core.play import GREATEST_SEQ, LONGEST_ACTION

from .shapes import ClockField

WAIT_HELP = (
    "A live match starts only while you have its socket open. Otherwise your seat is `away` until you join "
    "again. It holds only at a table that was opened with it."
)


def _optional_text(help_text: str, max_length: int = 150) -> serializers.CharField:
    return serializers.CharField(
        required=False, allow_null=True, allow_blank=True, max_length=max_length, help_text=help_text
    )


class NewMatchSerializer(serializers.Serializer):
    game = serializers.CharField(max_length=32, help_text="A key from `games/`.")
    rules = _optional_text("One of the game's rule sets; the first by default.", max_length=32)
    seats = serializers.IntegerField(required=False, allow_null=True)
    options = serializers.DictField(required=False, allow_null=True)
    clock = ClockField(required=False, allow_null=True)
    rated = serializers.BooleanField(default=False, allow_null=True)
    private = serializers.BooleanField(default=False, allow_null=True)
    opponent = _optional_text("The name of a player to invite.")
    bots = ShortListField(
        child=serializers.IntegerField(min_value=1, max_value=catalogue.HIGHEST_ID),
        required=False,
        allow_null=True,
        max_length=20,
        help_text="An id from `bots/` for each bot.",
    )
    position = _optional_text("A FEN, for a board game.", max_length=300)
    seat = serializers.IntegerField(
        required=False,
        allow_null=True,
        help_text="Your side at an unrated board table. Left out, it is by lot.",
    )
    join = serializers.BooleanField(
        default=True, allow_null=True, help_text="False holds your seat until you join with a cut."
    )
    wait = serializers.BooleanField(default=False, allow_null=True, help_text=WAIT_HELP)

    def validate(self, fields: dict[str, object]) -> dict[str, object]:
        """A null or a blank is a field left out."""
        return {name: value for name, value in fields.items() if value not in (None, "")}


class JoinSerializer(serializers.Serializer):
    cut = serializers.CharField(
        required=False,
        allow_null=True,
        allow_blank=True,
        trim_whitespace=False,
        max_length=256,
        help_text="A random string of your own, which every shuffle then depends on.",
    )
    partner = _optional_text("Someone at the table to share a side with. Your own name undoes that.")
    wait = serializers.BooleanField(default=False, allow_null=True, help_text=WAIT_HELP)


class BotSerializer(serializers.Serializer):
    level = serializers.IntegerField(min_value=1, max_value=catalogue.HIGHEST_ID)


class ActionSerializer(serializers.Serializer):
    seq = serializers.IntegerField(min_value=0, max_value=GREATEST_SEQ, help_text="The `seq` that you saw.")
    action = serializers.CharField(max_length=LONGEST_ACTION)


class LogQuerySerializer(serializers.Serializer):
    cursor = serializers.IntegerField(
        default=0, min_value=0, max_value=GREATEST_SEQ, help_text="The first `seq`."
    )


class ReplayQuerySerializer(serializers.Serializer):
    cursor = serializers.IntegerField(
        required=False,
        min_value=0,
        max_value=GREATEST_SEQ,
        help_text="Asks for a page of 250 frames, from the one after so many moves. Without it, all come.",
    )
