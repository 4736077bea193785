from django import template
from django.contrib.auth.models import AnonymousUser

from accounts.models import User
from clubs import access
from clubs.models import Club, Member
from matches.core.table import Table
from matches.play import words
from tournaments.models import Tournament

register = template.Library()

ON_THE_FRONT_PAGE = 6


@register.filter
def memberships(user: User | AnonymousUser) -> list[Member]:
    return list(access.memberships(user.pk)[:ON_THE_FRONT_PAGE]) if user.pk else []


@register.filter
def line_up(table: Table) -> str:
    between = " × " if len(table.players) == 2 else ", "
    return between.join(words.player(player.shown_name, player.bot_level) for player in table.players)


@register.filter
def its_club(tournament: Tournament) -> Club | None:
    return Club.objects.filter(pk=tournament.club).first() if tournament.club else None
