from typing import Any

from django import template

from community.chat.models import LONGEST_TEXT
from community.chat.words import COURTESIES, TABLE_TALK
from matches.play.snapshots import Json

register = template.Library()


@register.inclusion_tag("community/chat/panel.html")
def chat_panel(user: Any, snapshot: Json) -> dict[str, Any]:
    bots = sum(player["bot"] for player in snapshot["players"])
    alone = snapshot["you"] is not None and bots == snapshot["seats"] - 1
    return {
        "shown": user.is_authenticated and not alone,
        "user": user,
        "phrases": COURTESIES,
        "talk": TABLE_TALK.get(snapshot["game"], {}),
        "longest": LONGEST_TEXT,
    }
