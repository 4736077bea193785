"""What the club routes accept and answer."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers as s

from accounts.api.fields import ShortListField
from clubs.classes.register import LONGEST_TEXT
from clubs.models import LONGEST_NAME, LONGEST_NOTICE, ORGANISERS, Joining, Kind, Role
from games.engines import GAMES
from matches.api.serializers import NewMatchSerializer
from matches.api.shapes import ClockField, SnapshotSerializer


class NewClubSerializer(s.Serializer):
    name = s.CharField(max_length=LONGEST_NAME)
    kind = s.ChoiceField(Kind.values, default=Kind.CLUB.value)
    joining = s.ChoiceField(Joining.values, default=Joining.LINK.value, help_text="A class ignores it.")


class ClubChangeSerializer(s.Serializer):
    name = s.CharField(max_length=LONGEST_NAME, required=False)
    joining = s.ChoiceField(Joining.values, required=False)
    notice = s.CharField(max_length=LONGEST_NOTICE, required=False, allow_blank=True)


class ListedClubSerializer(s.Serializer):
    id = s.IntegerField()
    name = s.CharField()
    kind = s.ChoiceField(Kind.values)
    joining = s.ChoiceField(Joining.values)


class ClubSerializer(ListedClubSerializer):
    role = s.CharField(allow_null=True, help_text=f"Yours: {', '.join(Role.values)}.")
    members = s.IntegerField()
    notice = s.CharField(required=False, help_text="For members.")
    code = s.CharField(required=False, help_text="For a club's organisers: the end of its link.")


class ClubJoinSerializer(s.Serializer):
    code = s.CharField(max_length=64, required=False, help_text="From the club's link.")


class MemberSerializer(s.Serializer):
    username = s.CharField(source="user.username")
    name = s.CharField(source="user.shown_name", help_text="A pupil's real name, or else the username.")
    role = s.ChoiceField(Role.values)


class RoleSerializer(s.Serializer):
    role = s.ChoiceField([role.value for role in (*ORGANISERS, Role.MEMBER)])


class TeacherSerializer(s.Serializer):
    username = s.CharField(max_length=150)


class PersonSerializer(s.Serializer):
    username = s.CharField()
    name = s.CharField(source="shown_name")


class ClubNowSerializer(s.Serializer):
    here = PersonSerializer(many=True)
    open = SnapshotSerializer(many=True)
    playing = SnapshotSerializer(many=True)


class ClubTableSerializer(NewMatchSerializer):
    game = s.CharField(max_length=32, required=False)
    house_rules = s.IntegerField(required=False, help_text="Their id, instead of the game and its terms.")

    def validate(self, fields: dict[str, object]) -> dict[str, object]:
        if "game" not in fields and "house_rules" not in fields:
            raise s.ValidationError({"game": s.Field.default_error_messages["required"]})
        return super().validate(fields)


class WayOfPlayingSerializer(s.Serializer):
    game = s.CharField(max_length=32)
    rules = s.CharField(max_length=32, required=False)
    seats = s.IntegerField(required=False)
    options = s.DictField(required=False)
    clock = ClockField(required=False, allow_null=True)


class HouseRulesSerializer(WayOfPlayingSerializer):
    id = s.IntegerField(read_only=True)
    name = s.CharField(max_length=LONGEST_NAME)


class RoomPairingSerializer(WayOfPlayingSerializer):
    rated = s.BooleanField(default=False, help_text="A table that needs a bot is never rated.")


class ClubRankSerializer(s.Serializer):
    rank = s.IntegerField()
    username = s.CharField(source="user.username")
    name = s.CharField(source="user.shown_name")
    points = s.FloatField()
    games = s.IntegerField()
    rating = s.IntegerField(allow_null=True)


class ChampionSerializer(s.Serializer):
    tournament = s.CharField(source="tournament.pk")
    name = s.CharField()


class ClassEntrySerializer(s.Serializer):
    tournament = s.CharField(max_length=32)
    only_online = s.BooleanField(default=False)
    entered = s.IntegerField(read_only=True, help_text="How many entries are new.")


class NameField(s.CharField):
    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            raise s.ValidationError(_("Every name must be text."))
        return super().to_internal_value(data)


class NewPupilsSerializer(s.Serializer):
    names = ShortListField(
        child=NameField(allow_blank=True),
        max_length=900,
        help_text="Blank ones are skipped, and numbering is taken off.",
    )


class PastedSerializer(s.Serializer):
    text = s.CharField(max_length=LONGEST_TEXT, trim_whitespace=False)


class ReadingSerializer(s.Serializer):
    names = s.ListField(child=s.CharField())
    left_out = s.ListField(child=s.CharField(), help_text="Lines taken for titles, or with no name.")


class CardSerializer(s.Serializer):
    name = s.CharField()
    username = s.CharField()
    password = s.CharField(help_text="Shown once. It works at `tokens/`.")
    url = s.CharField(help_text="Shown once. The QR code's address, which signs the pupil in.")


class CardsSerializer(s.Serializer):
    pupils = CardSerializer(many=True)


class PupilChangeSerializer(s.Serializer):
    name = s.CharField(required=False)
    club = s.IntegerField(required=False, help_text="Another class that you teach, to move the pupil to.")


class ReleaseSerializer(s.Serializer):
    username = s.CharField(required=False, help_text="The pupil's present one by default.")
    password = s.CharField(read_only=True, help_text="Shown once.")


class AttendanceSerializer(s.Serializer):
    username = s.CharField(source="pupil.username")
    name = s.CharField(source="pupil.shown_name")
    online = s.BooleanField()
    match = s.CharField(source="match_id", allow_null=True, help_text="The match that keeps them busy.")


class ProgressQuerySerializer(s.Serializer):
    since = s.DateField(required=False)
    until = s.DateField(required=False, help_text="That day is included.")
    game = s.ChoiceField(list(GAMES), required=False, allow_blank=True)


class TrendSerializer(s.Serializer):
    game = s.CharField()
    pace = s.CharField()
    rating = s.IntegerField(help_text="After the period's last rated match.")
    change = s.IntegerField()


class PupilProgressSerializer(s.Serializer):
    username = s.CharField(source="pupil.username")
    name = s.CharField(source="pupil.shown_name")
    games = s.IntegerField()
    wins = s.IntegerField()
    draws = s.IntegerField()
    losses = s.IntegerField()
    trend = TrendSerializer(allow_null=True)
    lessons = s.IntegerField()
    lesson_steps = s.IntegerField()
    puzzles = s.IntegerField()
