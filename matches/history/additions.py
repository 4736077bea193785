"""What higher layers add to profiles, histories and insights. `config/listeners.py` fills these lists."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from accounts.models import User
from accounts.social.meeting import Viewer


class Link(NamedTuple):
    name: str
    url: str


class Trophy(NamedTuple):
    place: int
    """From 1."""
    name: str
    url: str
    at: datetime


origins: list[Callable[[Collection[str], Viewer], Mapping[str, Link]]] = []
"""Each takes some matches' `origin`s, and names those that are its own and that the viewer may see."""
trophies: list[Callable[[User, Viewer], Iterable[Trophy]]] = []
"""Each gives a player's latest final places that the viewer may see."""
accuracies: list[Callable[[User, str], Sequence[tuple[str, datetime, float]]]] = []
"""Each gives, for a player's reviewed matches of a game, oldest first: the id, the end and their accuracy."""


def links_to(wanted: Iterable[str], viewer: Viewer) -> dict[str, Link]:
    named = set(filter(None, wanted))
    return {origin: link for find in origins if named for origin, link in find(named, viewer).items()}


def trophies_of(player: User, viewer: Viewer) -> list[Trophy]:
    """Latest first."""
    won = [trophy for find in trophies for trophy in find(player, viewer)]
    return sorted(won, key=lambda trophy: trophy.at, reverse=True)
