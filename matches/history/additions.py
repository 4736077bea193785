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
    """1, 2 or 3."""
    name: str
    url: str
    at: datetime


origins: list[Callable[[Collection[str], Viewer], Mapping[str, Link]]] = []
"""Each takes some matches' `origin`s, and names those that are its own and that the viewer may see."""
trophies: list[Callable[[User, Viewer], Iterable[Trophy]]] = []
"""Each gives a player's latest places on a podium that the viewer may see."""
accuracies: list[Callable[[Collection[str]], Mapping[str, Sequence[float | None]]]] = []
"""Each takes match ids, and gives for those that were reviewed the accuracy by seat, from 0 to 100."""


def links_to(wanted: Iterable[str], viewer: Viewer) -> dict[str, Link]:
    named = set(filter(None, wanted))
    return {origin: link for find in origins if named for origin, link in find(named, viewer).items()}


def trophies_of(player: User, viewer: Viewer) -> list[Trophy]:
    """Latest first."""
    won = [trophy for find in trophies for trophy in find(player, viewer)]
    return sorted(won, key=lambda trophy: trophy.at, reverse=True)


def accuracy_in(match_ids: Collection[str]) -> dict[str, Sequence[float | None]]:
    return {match_id: by_seat for find in accuracies for match_id, by_seat in find(match_ids).items()}
