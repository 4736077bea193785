"""Makes a page of `queries.finished_seats` ready to show."""

from collections.abc import Sequence

from accounts.social.meeting import Viewer
from games.engines import GAMES
from matches.models import Seat

from . import additions, queries, summaries


def complete(seats: Sequence[Seat], viewer: Viewer) -> Sequence[Seat]:
    """Gives each its `side`, its `rival` if there is only one, its `event` (a tournament) and a summary."""
    summaries.fill_in(seat.match for seat in seats)
    events = additions.links_to((seat.match.origin for seat in seats), viewer)
    for seat in seats:
        others = [other for other in seat.match.players if other.number != seat.number]  # type: ignore[attr-defined]
        vars(seat).update(
            side=None if GAMES[seat.game].dealt else queries.SIDES[seat.number],
            rival=others[0] if len(others) == 1 else None,
            event=events.get(seat.match.origin),
        )
    return seats
