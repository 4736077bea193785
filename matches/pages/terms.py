"""A table's terms, in the reader's language."""

from typing import Any

from django.utils.translation import gettext

from games.engines.contract import Option, OptionValue
from matches.core.table import Player, Table
from matches.models import Status
from matches.play import words


def title(table: Table) -> str:
    game = gettext(table.game.name)
    creator = next((player for player in table.players if player.creator), None)
    if table.status == Status.OPEN and creator:
        return gettext("%(name)s invites you to play %(game)s") % {"name": _name(creator), "game": game}
    sides: dict[int, list[str]] = {}
    for player in table.players:
        sides.setdefault(table.game.side(player.seat), []).append(_name(player))
    between = " × " if len(sides) == 2 else ", "
    return f"{game}: {between.join(' & '.join(names) for names in sides.values())}"


def summary(table: Table) -> str:
    rules = table.game.rule_sets[table.terms.setup.rules]
    return " · ".join([gettext(rules.label), *_terms(table)])


def rules_in_force(table: Table) -> dict[str, Any]:
    game, setup = table.game, table.terms.setup
    rule_set = game.rule_sets[setup.rules]
    adapted = not rule_set.is_kept_by(setup.options)
    label = gettext(rule_set.label)
    about = rule_set.basis if adapted and rule_set.basis is not None else rule_set.summary
    return {
        "game": gettext(game.name),
        "label": gettext("%(rules)s, adapted") % {"rules": label} if adapted else label,
        "summary": about and gettext(about),
        "terms": _terms(table),
        "options": [_in_force(game.options[name], value) for name, value in setup.options.items()],
    }


def _in_force(option: Option, value: OptionValue) -> dict[str, str]:
    if value in option.choices:
        said = gettext(option.choices[value])
    else:
        said = gettext(option.number_words) % {"n": value} if option.number_words else str(value)
    explained = "" if value in option.help_not_for else gettext(option.help)
    return {"label": gettext(option.label), "value": said, "help": explained}


def _name(player: Player) -> str:
    return words.player(player.shown_name, player.bot_level)


def _terms(table: Table) -> list[str]:
    terms, setup = table.terms, table.terms.setup
    found = [
        words.clock(terms.clock.spec if terms.clock else None),
        words.rated(terms.rated),
    ]
    if len(table.game.seat_counts) > 1:
        found.append(gettext("%(seats)d players") % {"seats": setup.seats})
    if not table.game.rule_sets[setup.rules].is_kept_by(setup.options):
        found.append(gettext("Changed options"))
    if setup.position:
        found.append(gettext("From a chosen position"))
    return found
