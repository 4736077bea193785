"""Tells the open lobbies how many are looking in each pool, whenever that changes."""

from matches.live import hub

from . import seeks

_told: dict[str, int] = {}


def announce() -> None:
    """A chore, since a seek also ends by falling silent."""
    global _told
    if hub.listeners(hub.LOBBY) and (waiting := seeks.waiting_by_pool()) != _told:
        _told = waiting
        hub.publish(hub.LOBBY, {"type": "seeking", "waiting": waiting})
