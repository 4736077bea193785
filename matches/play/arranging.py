"""Makes a table from terms and a line-up. Every way to a table ends in `arrange`.

terms = opening.settle_terms(game, clock=clock, origin="cup:7", fixed_seats=True)
table = arrange(terms, [Place(white), Place(black)])
"""

import time
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from django.db import transaction

from accounts.models import User
from games.ratings.services import current_rating
from matches import store
from matches.core import seating
from matches.core.table import Player, Table, Terms
from matches.models import Presence

from . import opening, quotas
from .commits import change_to, commit


class Place(NamedTuple):
    """One of a line-up."""

    who: User | int
    """A person, or a bot's level."""
    presence: str = Presence.JOINED
    creator: bool = False
    seat: int | None = None
    """The first free one by default. Only fixed seats are kept when the match starts."""
    party: int | None = None
    """Those who share a number are drawn to the same side."""
    waits: bool = False
    """A live match starts only while they are at the table. See `seating.once_all_are_there`."""


def arrange(terms: Terms, line_up: Sequence[Place], opener: User | None = None) -> Table:
    """Saves a new table, which starts at once if everyone has joined. It counts against the opener's quotas.

    Each table gets a seed of its own, so one set of terms serves for many. It may run inside a transaction.
    """
    empty, table = seated(terms, line_up, time.time())
    if opener:
        quotas.check_opening(opener, table)
    return save_new(empty, table)


def seated(terms: Terms, line_up: Sequence[Place], now: float) -> tuple[Table, Table]:
    """A new table, unsaved: while it is empty, and with the line-up at it."""
    table = empty = opening.table_with(terms, now)
    for place in line_up:
        person = as_player(place.who, terms) if isinstance(place.who, User) else Player(bot_level=place.who)
        player = replace(person, presence=place.presence, creator=place.creator, waits=place.waits)
        table = seating.add(table, player, now, place.seat, place.party)
    return empty, table


def save_new(empty: Table, seated: Table) -> Table:
    with transaction.atomic():
        store.create(empty)
        return commit([change_to(empty, seated)])[0].after


def as_player(user: User, terms: Terms) -> Player:
    rating, provisional = None, False
    if terms.pace and not user.is_guest:
        rating, provisional = current_rating(terms.setup.game, terms.pace, user.pk)
    return Player(
        user_id=user.pk,
        username=user.username,
        guest=user.is_guest,
        nickname=user.marked_nickname,
        face=user.face,
        program=user.is_program,
        rating=rating,
        provisional=provisional,
        real_name=user.shown_name if user.is_pupil else None,
    )
