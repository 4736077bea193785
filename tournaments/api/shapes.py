"""What the tournament routes return."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as s

from accounts.social import meeting
from matches.api.shapes import ClockField
from tournaments.entering.entries import entry_of
from tournaments.models import Ending, Exit, Pairing, Ruling, Tournament


class OrBlank(s.CharField):
    """Null where the database has an empty text."""

    def to_representation(self, value: Any) -> Any:
        return value or None


class TournamentSerializer(s.ModelSerializer):
    clock = ClockField(allow_null=True)
    options = s.DictField()
    format = s.CharField()
    level_tie = s.CharField()
    status = s.CharField(help_text="`open`, `playing`, `finished` or `cancelled`.")
    ending = OrBlank(allow_null=True, help_text=f"Why it ended early: {', '.join(Ending.values)}.")
    team_size = s.IntegerField()
    paused = s.SerializerMethodField()

    class Meta:
        model = Tournament
        exclude = ["created_at", "paused_at", "due_at", "repeat_of"]

    def get_paused(self, tournament: Tournament) -> bool:
        return tournament.paused_at is not None


class TournamentDetailSerializer(TournamentSerializer):
    organisers = s.SerializerMethodField()
    entry = s.SerializerMethodField(help_text="Your own entry's id.")

    def get_organisers(self, tournament: Tournament) -> list[str]:
        seen = meeting.visible(tournament.organisers.all(), self.context["viewer"], "user")
        return list(seen.values_list("user__username", flat=True))

    def get_entry(self, tournament: Tournament) -> int | None:
        entry = entry_of(self.context["viewer"].pk, tournament)
        return entry.pk if entry else None


class TournamentEntrySerializer(s.Serializer):
    id = s.IntegerField(source="entry.pk")
    name = s.CharField()
    players = s.ListField(source="usernames", child=s.CharField())
    invited = s.ListField(child=s.CharField(), help_text="Partners who have yet to answer.")
    rating = s.IntegerField(source="entry.rating")
    complete = s.BooleanField(source="entry.complete", help_text="False while a team lacks a partner.")
    withdrawn = s.BooleanField(source="entry.exit")
    exit = OrBlank(source="entry.exit", allow_null=True, help_text=", ".join(Exit.values))
    byes = s.ListField(source="entry.byes", child=s.IntegerField())

    def to_representation(self, instance: Any) -> dict[str, Any]:
        return {**super().to_representation(instance), "withdrawn": bool(instance.entry.exit)}


class PairingSerializer(s.ModelSerializer):
    entries = s.ListField(child=s.IntegerField(), help_text="White first. One alone has a bye.")
    matches = s.SerializerMethodField()
    result = OrBlank(
        allow_null=True, help_text="A bye has `+-` for a point, `1/2-1/2` for half, `--` for none."
    )

    class Meta:
        model = Pairing
        fields = ["id", "round", "table", "entries", "matches", "result"]

    @extend_schema_field(s.ListField(child=s.CharField()))
    def get_matches(self, pairing: Pairing) -> list[str]:
        return [game.match_id for game in pairing.games.all() if game.match_id]


class RoundSerializer(s.Serializer):
    round = s.IntegerField()
    pairings = PairingSerializer(many=True)


class TournamentStandingSerializer(s.Serializer):
    rank = s.IntegerField(help_text="Entries that no tie-break parts share one.")
    entry = s.IntegerField()
    name = s.CharField()
    points = s.FloatField()
    tiebreaks = s.DictField(
        child=s.FloatField(), help_text="By FIDE's codes, in the order in which they apply."
    )
    withdrawn = s.BooleanField()


class CorrectionSerializer(s.ModelSerializer):
    round = s.IntegerField(source="pairing.round")
    by = s.CharField(source="by.username", allow_null=True)
    before = OrBlank(allow_null=True)

    class Meta:
        model = Ruling
        fields = ["pairing", "round", "by", "before", "result", "note", "at"]
