"""An evening is a series of matches at a private card table. People join and leave between them.

It has no rows of its own: it is a chain of rematches, and the link of any of its tables leads to the latest.
"""

import time
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Refusal
from accounts.social import meeting
from games.engines import InvalidSetup, resolve
from matches import store
from matches.core.table import Table
from matches.models import Presence, Result, Seat
from matches.play.arranging import Place, arrange
from matches.play.onlookers import may_watch, watchable

from . import offers
from .models import Rematch
from .score import series_until
from .seating import terms_again

LASTS_SECONDS = 6 * 3600
"""After its latest table has been over for so long, an evening's links show their own matches again."""
SPARE_SEATS = 2


class Tally(NamedTuple):
    name: str
    wins: int
    played: int


def may_be_one(table: Table) -> bool:
    return table.game.dealt and table.terms.private and not table.terms.rated and not table.terms.origin


def go_on(match_id: str, user: User) -> Table:
    """The next table of the evening. Whoever asks first is its host, and nobody else is seated."""

    def open_table(previous: Table) -> Table:
        if not may_be_one(previous):
            raise Refusal(
                "no_evening", _("Only a private, unrated card table goes on with other people."), 409
            )
        terms = terms_again(previous)
        setup, most = terms.setup, max(previous.game.seat_counts)
        if not previous.game.two_sides:  # room for whoever turns up
            with suppress(InvalidSetup):
                setup = resolve(setup.game, setup.rules, min(most, setup.seats + SPARE_SEATS), setup.options)
        return arrange(replace(terms, setup=setup), [Place(user, Presence.HELD, creator=True)], opener=user)

    return offers.next_table(match_id, user, open_table, brief=False)


def first_id(table: Table) -> str:
    """The table whose link the evening keeps."""
    link = Rematch.objects.filter(following=table.id).first() if may_be_one(table) else None
    return link.series if link else table.id


def carried_on_at(table: Table, viewer: meeting.Viewer) -> str | None:
    """The table to take a visitor to instead. Those who have just played keep the result before them."""
    if not (table.over and may_be_one(table)):
        return None
    chain = dict(Rematch.objects.filter(series=first_id(table)).values_list("previous", "following"))
    later = [table.id]
    while later[-1] in chain:
        later.append(chain[later[-1]])
    # A table that was called off is passed over, for the match before it.
    latest = next((t for t in store.load_many(later[:-3:-1]) if t.started_at or not t.over), table)
    if latest.id == table.id or (latest.finished_at or time.time()) < time.time() - LASTS_SECONDS:
        return None
    just_played = table.player(meeting.id_of(viewer)) and latest.id == later[1] and not latest.started_at
    return latest.id if not just_played and may_watch(latest, viewer) else None


def tally(table: Table, viewer: meeting.Viewer = None) -> list[Tally]:
    """Who has finished a match of the evening up to this one, the most wins first."""
    seats = Seat.objects.filter(match__in=series_until(table.id), user__isnull=False).exclude(result="")
    seats = watchable(seats, viewer, "match")
    played, wins = Counter[User](), Counter[User]()
    for seat in seats.select_related("user"):
        assert seat.user
        played[seat.user] += 1
        wins[seat.user] += seat.result == Result.WIN
    rows = (Tally(user.shown_name, wins[user], count) for user, count in played.items())
    return sorted(rows, key=lambda row: (-row.wins, row.played, row.name))
