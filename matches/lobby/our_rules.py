"""“Our rules”: the house rules that a host last played by, which the new-table form offers again."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.http import QueryDict
from django.utils.translation import gettext as _

from games.engines import Game
from matches.models import Seat

LOOKED_AT = 50


class OurRules(NamedTuple):
    words: list[str]
    query: QueryDict
    """The form's answers that choose them."""


def of(user_id: int | None, game: Game) -> OurRules | None:
    """From the latest of their own finished tables whose options were changed. It follows the account."""
    if user_id is None:
        return None
    finished = Seat.objects.filter(user=user_id, game=game.key, finished_at__isnull=False)
    tables = finished.order_by("-finished_at").values_list("creator", "match__rules", "match__options")
    for hosted, rules, options in tables[:LOOKED_AT]:
        if hosted and not game.rule_sets[rules].is_kept_by(options):
            return _described(game, rules, options)
    return None


def _described(game: Game, rules: str, options: Mapping[str, Any]) -> OurRules:
    own, query = game.rule_sets[rules], QueryDict(mutable=True)
    query.update({"rules": rules} | {f"{rules}-{name}": str(value) for name, value in options.items()})
    changed = [(game.options[name], value) for name, value in options.items() if value != own.options[name]]
    words = [f"{_(option.label)}: {_(option.choices.get(value, str(value)))}" for option, value in changed]
    return OurRules([_(own.label), *words], query)
