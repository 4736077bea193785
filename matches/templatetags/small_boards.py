"""A live picture of a match. The page includes `games/small_boards_head.html` in its head."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from matches.core.table import Table
from matches.live.boards import picture

register = template.Library()


@register.simple_tag
def small_board(table: Table) -> SafeString:
    """It is as wide as its parent. It says nothing to a screen reader, so name the match beside it."""
    return format_html(
        '<div class="thumbnail small-board" data-small-board="{}">{}</div>', table.id, picture(table)
    )
