"""`GET games/`: what can be played here."""

from django.utils.translation import gettext
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.paging import only_page
from games.engines import GAMES, Game
from matches.play.snapshots import Json


class RuleSetSerializer(s.Serializer):
    key = s.CharField()
    name = s.CharField()
    summary = s.CharField()
    options = s.DictField(help_text="Each option that it takes, with its own value.")


class OptionSerializer(s.Serializer):
    key = s.CharField()
    name = s.CharField()
    help = s.CharField()
    choices = s.ListField()
    greatest = s.IntegerField(allow_null=True, help_text="If not null, any whole number up to it is allowed.")


class GameSerializer(s.Serializer):
    key = s.CharField()
    name = s.CharField()
    dealt = s.BooleanField(help_text="A card game: it has hidden hands and a checkable shuffle.")
    seats = s.ListField(child=s.IntegerField())
    default_seats = s.IntegerField()
    rule_sets = RuleSetSerializer(many=True, help_text="The first is the default.")
    options = OptionSerializer(many=True)


class GamePageSerializer(s.Serializer):
    results = GameSerializer(many=True)
    next = s.URLField(allow_null=True)


class GamesView(APIView):
    @extend_schema(operation_id="games_list", responses=GamePageSerializer)
    def get(self, request: Request) -> Response:
        """The games, with their rule sets, seat counts and options."""
        return only_page([_described(game) for game in GAMES.values()])


def _described(game: Game) -> Json:
    return {
        "key": game.key,
        "name": gettext(game.name),
        "dealt": game.dealt,
        "seats": list(game.seat_counts),
        "default_seats": game.default_seats,
        "rule_sets": [
            {
                "key": key,
                "name": gettext(rules.label),
                "summary": gettext(rules.summary),
                "options": rules.options,
            }
            for key, rules in game.rule_sets.items()
        ],
        "options": [
            {
                "key": key,
                "name": gettext(option.label),
                "help": gettext(option.help),
                "choices": list(option.choices),
                "greatest": option.numbers[-1] if option.numbers else None,
            }
            for key, option in game.options.items()
        ],
    }
