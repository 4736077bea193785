"""The words with which lists describe a match."""

from collections.abc import Iterable, Mapping
from typing import Any

from django import template
from django.utils.translation import gettext as _

from games.engines import GAMES, Setup
from matches.history import queries
from matches.lobby import inbox
from matches.models import Match, Seat
from matches.play import words

register = template.Library()
register.filter(queries.rating_change)
register.simple_tag(inbox.waiting_count)


@register.filter
def game_name(key: str) -> str:
    return _(GAMES[key].name)


@register.filter
def clock_words(spec: Mapping[str, Any] | None) -> str:
    return words.clock(spec)


@register.filter
def rules_words(match: Match | Setup) -> str:
    rules = GAMES[match.game].rule_sets[match.rules]
    if rules.is_kept_by(match.options) and not match.position:
        return _(rules.label)
    return _("%(rules)s, adapted") % {"rules": _(rules.label)}


@register.filter
def reason_words(match: Match) -> str:
    return words.reason(GAMES[match.game], match.reason)


@register.filter
def names(seats: Iterable[Seat]) -> str:
    return words.listed([_name(seat) for seat in seats])


@register.filter
def company(seat: Seat, players: Iterable[Seat]) -> str:
    others = {other.number: _name(other) for other in players if other != seat}
    return words.company(GAMES[seat.game], seat.number, others)


@register.filter
def signed(change: int) -> str:
    return words.signed(change)


def _name(seat: Seat) -> str:
    return words.player(seat.user.shown_name if seat.user else None, seat.bot_level)
