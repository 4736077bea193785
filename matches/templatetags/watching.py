from typing import Any

from django import template

from accounts.models import User
from accounts.social.meeting import Viewer
from games.engines import Game
from matches.core.table import Player
from matches.play import watching, words

register = template.Library()


@register.simple_tag
def playing_now(viewer: Viewer, most: int, game: Game | None = None, player: User | None = None) -> Any:
    """Tables for `watching/boards.html`."""
    return watching.worth_watching(viewer, most, game.key if game else "", player)


@register.filter
def seated_name(player: Player) -> str:
    return words.player(player.shown_name, player.bot_level)
