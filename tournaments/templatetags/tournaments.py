"""Words for the tournament pages, and what the table page and the front page show of tournaments."""

from django import template

from tournaments import access
from tournaments.models import Game, Tournament
from tournaments.pages import listing, mentions, words

register = template.Library()
register.filter("points", words.points)
register.filter("result", words.result)
register.filter("in_full", words.result_in_full)
register.filter("round_name", words.round_name)
register.filter("summary", words.summary)
register.simple_tag(listing.own, name="own_tournaments")


@register.simple_tag
def tournament_of(origin: str, viewer: access.Viewer) -> Tournament | None:
    return next(iter(mentions.behind([origin], viewer)), None)


@register.simple_tag
def game_at(match_id: str) -> Game | None:
    return Game.objects.filter(match=match_id).select_related("pairing").first()
