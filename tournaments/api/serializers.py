"""What the tournament routes accept."""

from django.conf import settings
from rest_framework import serializers as s

from accounts.api.fields import ShortListField
from matches.api.shapes import ClockField
from tournaments.entering.name_lists import HIGHEST_RATING
from tournaments.exports.files import KINDS
from tournaments.models import NAME_LENGTH, Format, LevelTie, Stage
from tournaments.organising.terms import RANGES

MOST_ROUNDS = 200
LARGEST_ID = 2**63 - 1


def _number(name: str, help_text: str) -> s.IntegerField:
    least, most = RANGES[name]
    return s.IntegerField(
        required=False, allow_null=True, min_value=least, max_value=most, help_text=help_text
    )


def _switch(help_text: str) -> s.BooleanField:
    return s.BooleanField(required=False, allow_null=True, help_text=help_text)


def _round(help_text: str) -> s.IntegerField:
    return s.IntegerField(required=False, min_value=1, max_value=MOST_ROUNDS, help_text=help_text)


class TimetableSerializer(s.Serializer):
    name = s.CharField(max_length=NAME_LENGTH)
    rounds = _number("rounds", "Swiss. Left out, the size of the field decides.")
    starts_at = s.DateTimeField(required=False, allow_null=True, help_text="Null: the organiser starts it.")
    break_seconds = _number("break_seconds", "Between rounds. Null: the organiser starts each.")


class NewTournamentSerializer(TimetableSerializer):
    game = s.CharField(max_length=32, help_text="A key from `games/`.")
    format = s.ChoiceField(Format.values)
    rules = s.CharField(required=False, allow_null=True, max_length=32)
    seats = s.IntegerField(required=False, allow_null=True, help_text="At each table.")
    options = s.DictField(required=False, allow_null=True)
    clock = ClockField(required=False, allow_null=True)
    rated = _switch("Its matches count for the ratings.")
    private = _switch("Unlisted. The default in person.")
    in_person = _switch("Played on real boards: the organiser enters names and results.")
    club = s.IntegerField(required=False, allow_null=True, min_value=1, max_value=LARGEST_ID)
    grace_seconds = _number("grace_seconds", "How long a live table waits before a no-show forfeits.")
    vacations = _switch("By correspondence, a vacation pauses its games.")
    drawn = _switch("Seeds go by lot, not by rating.")
    double = _switch("Round robin: all meet twice.")
    all_at_once = _switch("Round robin by correspondence: every game starts with the first.")
    best_of = _number("best_of", "Knock-out: the games in a pairing.")
    level_tie = s.ChoiceField(
        LevelTie.values, required=False, help_text="Knock-out: what settles a level pairing."
    )
    third_place = _switch("Knock-out: the losing semi-finalists meet.")
    minutes = _number("minutes", "Arena: how long it pairs for.")


class TournamentChangeSerializer(TimetableSerializer):
    name = s.CharField(required=False, max_length=NAME_LENGTH)
    paused = s.BooleanField(required=False, help_text="No round or pairing starts. Games in play go on.")


class TournamentFilterSerializer(s.Serializer):
    game = s.CharField(required=False, max_length=32)
    status = s.ChoiceField(Stage.values, required=False)
    mine = s.BooleanField(
        default=False, help_text="Those that you organise or have entered, private ones too."
    )


class NewEntrySerializer(s.Serializer):
    partner = s.CharField(
        required=False,
        allow_null=True,
        allow_blank=True,
        max_length=150,
        help_text="A username. Left out, you ask for any partner.",
    )
    partners = ShortListField(
        child=s.CharField(max_length=150), required=False, max_length=2, help_text="For a trio."
    )
    name = s.CharField(
        required=False,
        allow_null=True,
        allow_blank=True,
        max_length=NAME_LENGTH,
        help_text="A team's name, or in person the entry's.",
    )
    rating = s.IntegerField(
        required=False, allow_null=True, min_value=0, max_value=HIGHEST_RATING, help_text="In person."
    )


class EntryListSerializer(s.Serializer):
    text = s.CharField(
        required=False,
        trim_whitespace=False,
        help_text="In person: a name on each line, perhaps with a rating.",
    )
    usernames = ShortListField(
        child=s.CharField(max_length=150),
        required=False,
        max_length=settings.CAPS["tournament_entries"],
        help_text="In a club's tournament: members to enter.",
    )


class EntryChangeSerializer(s.Serializer):
    byes = ShortListField(
        child=s.IntegerField(),
        required=False,
        max_length=MOST_ROUNDS,
        help_text="Swiss rounds to sit out, for half a point each.",
    )
    withdrawn = s.BooleanField(required=False, help_text="With false, an organiser takes the entry back in.")
    name = s.CharField(required=False, max_length=NAME_LENGTH, help_text="In person, for an organiser.")


class FinishSerializer(s.Serializer):
    call_off = s.BooleanField(
        default=False, help_text="Ends a round that is being played. Its unfinished pairings give no point."
    )


class NewRoundSerializer(s.Serializer):
    round = _round("The round that you mean to start. Any other is refused.")


class ResultSerializer(s.Serializer):
    result = s.CharField(
        max_length=20, help_text="`1-0`, `0-1`, `1/2-1/2`, `+-`, `-+` or `--`; in a heat, as in `0-1-0`."
    )
    note = s.CharField(required=False, allow_blank=True, max_length=200, help_text="For the public record.")
    round = _round("The round that you take the pairing to be in. Any other is refused.")


class ExportSerializer(s.Serializer):
    def get_fields(self) -> dict[str, s.Field]:
        return {"as": s.ChoiceField(KINDS)}


class PageSerializer(s.Serializer):
    cursor = s.IntegerField(default=0, min_value=0, max_value=1_000_000, help_text="The rows to skip.")
