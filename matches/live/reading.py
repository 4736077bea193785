"""From a client's text to a message."""

import json
from typing import Any

from django.conf import settings

from matches.play.snapshots import Json

SHORT = 100
"""Text this short, as a move is, has no room to nest deeply."""


def read_message(text: str) -> Json | None:
    """None unless it is an object with a `type`, of bounded depth."""
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        return None
    if not isinstance(message, dict) or not isinstance(message.get("type"), str):
        return None
    return message if len(text) <= SHORT or _fits(message, settings.CAPS["json_depth"]) else None


def _fits(value: Any, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return True
    inner = value.values() if isinstance(value, dict) else value
    return depth > 0 and all(_fits(item, depth - 1) for item in inner)
