"""What the match routes return, for the schema. A test holds it to what `matches.play.snapshots` builds."""

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as s

from matches.core.clocks import FIELDS
from matches.models import NoShow, Presence, Source, Status

_CLOCKS = [
    {
        "type": "object",
        "required": ["kind", *(name for name, (least, _) in fields.items() if least)],
        "additionalProperties": False,
        "properties": {
            "kind": {"type": "string", "enum": [kind]},
            **{
                name: {"type": "integer", "minimum": low, "maximum": high}
                for name, (low, high) in fields.items()
            },
        },
    }
    for kind, fields in FIELDS.items()
]


@extend_schema_field({"type": "object", "oneOf": _CLOCKS})
class ClockField(s.JSONField):
    pass


def _seats(allow_null: bool = False) -> s.ListField:
    return s.ListField(child=s.IntegerField(), allow_null=allow_null)


def _texts() -> s.ListField:
    return s.ListField(child=s.CharField(allow_blank=True))


class CharacterSerializer(s.Serializer):
    name = s.CharField()
    rating = s.IntegerField()
    face = s.CharField(help_text="The address of its picture.")


class PlayerSerializer(s.Serializer):
    seat = s.IntegerField(help_text="Provisional until the match starts and seats are drawn by lot.")
    username = s.CharField(allow_null=True, help_text="Null for a bot or a deleted account.")
    nickname = s.CharField(required=False, help_text="What a guest is called, after a `~`.")
    face = s.CharField(required=False, help_text="The address of the face that they picked.")
    real_name = s.CharField(required=False, help_text="Only a pupil has one.")
    bot = s.BooleanField()
    level = s.IntegerField(allow_null=True, help_text="A bot's id in `bots/`.")
    character = CharacterSerializer(required=False, help_text="Only a bot from the ladder has one.")
    guest = s.BooleanField()
    program = s.BooleanField(help_text="A program's account. One of the site's own is a `bot`.")
    presence = s.ChoiceField(Presence.values)
    party = s.IntegerField(help_text="Players with the same number asked to be partners.")
    left = s.BooleanField(help_text="The seat was given up.")
    left_at = s.IntegerField(allow_null=True, help_text="The `seq` of the line that gave it up.")
    misses = s.IntegerField(help_text="The turns in a row that the timer has played. The third gives it up.")
    provisional = s.BooleanField(help_text="The rating is; after a rated match, the new one.")
    rating = s.IntegerField(allow_null=True)
    rating_change = s.IntegerField(allow_null=True)


class LineSerializer(s.Serializer):
    seq = s.IntegerField(help_text="Its place in the log, from 0.")
    seat = s.IntegerField()
    action = s.CharField()
    label = s.CharField(help_text="As a move list writes it.")  # type: ignore[assignment]
    source = s.ChoiceField(Source.values)  # type: ignore[assignment]
    at = s.DateTimeField()


class LogRowSerializer(LineSerializer):
    undone = s.BooleanField(help_text="It was taken back.")


class LogPageSerializer(s.Serializer):
    results = LogRowSerializer(many=True)
    next = s.URLField(allow_null=True)


class OffersSerializer(s.Serializer):
    draw = s.IntegerField(allow_null=True, help_text="The seat that offers.")
    takeback = s.IntegerField(allow_null=True, help_text="The seat that asks.")


class OutcomeSerializer(s.Serializer):
    winners = _seats()
    reason = s.CharField()


class TimeSerializer(s.Serializer):
    now = s.FloatField(help_text="The server's clock, in epoch seconds.")
    remaining = s.ListField(child=s.FloatField(), help_text="Seconds by seat, as of `now`.")
    running = _seats()
    deadline = s.FloatField(allow_null=True)
    first_move = s.BooleanField(help_text="The deadline aborts the match, and no clock is running.")
    paused = _seats()


class ShuffleSerializer(s.Serializer):
    commitment = s.CharField(help_text="The SHA-256 of the seed, in hex.")
    cuts = _texts()
    parties = _seats()
    seats = _seats(allow_null=True)
    seed = s.CharField(allow_null=True, help_text="In hex, once the match is over.")


class SnapshotSerializer(s.Serializer):
    id = s.CharField()
    game = s.CharField()
    rules = s.CharField()
    options = s.DictField()
    position = s.CharField(allow_null=True)
    seats = s.IntegerField()
    rated = s.BooleanField()
    private = s.BooleanField()
    fixed_seats = s.BooleanField(help_text="False when the seats are drawn by lot at the start.")
    no_show = s.ChoiceField(NoShow.values, help_text="What a missed first move does to the match.")
    pace = s.CharField(allow_null=True, help_text="`live` or `correspondence`; null with no clock.")
    status = s.ChoiceField(Status.values)
    version = s.IntegerField()
    seq = s.IntegerField()
    ply = s.IntegerField(help_text="The engine actions in force, after takebacks.")
    players = PlayerSerializer(many=True)
    creator = s.IntegerField(allow_null=True)
    you = s.IntegerField(allow_null=True)
    to_act = _seats()
    legal = _texts()
    controls = _texts()
    claim_turn_at = s.FloatField(allow_null=True, help_text="From when you may send `claim:turn`.")
    offers = OffersSerializer()
    view = s.DictField(help_text="The game's own fields. Empty until a card game is dealt.")
    last = LineSerializer(allow_null=True)
    outcome = OutcomeSerializer(allow_null=True)
    ended_by = s.IntegerField(allow_null=True, help_text="The seat that gave up, or did not play in time.")
    clock = ClockField(allow_null=True)
    time = TimeSerializer(allow_null=True)
    shuffle = ShuffleSerializer(allow_null=True)


class FrameSerializer(s.Serializer):
    seq = s.IntegerField(allow_null=True)
    seat = s.IntegerField(allow_null=True)
    action = s.CharField(allow_null=True)
    label = s.CharField(allow_null=True)  # type: ignore[assignment]
    to_act = _seats()
    view = s.DictField()


class ReplaySerializer(s.Serializer):
    frames = FrameSerializer(many=True)
    next = s.CharField(required=False, allow_null=True, help_text="With `cursor`: the following page.")


class HintSerializer(s.Serializer):
    action = s.CharField()
