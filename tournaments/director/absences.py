"""The no-shows that a table's clock cannot find: where there is no clock, and in the seat that waits."""

import time
from contextlib import suppress

from django.db.models import Exists, OuterRef
from knox.models import AuthToken

from accounts.refusals import Refusal
from matches import store
from matches.core.clocks import LIVE
from matches.core.play import RESIGN, Line
from matches.core.referee import advance
from matches.core.table import NO_SHOW, Table
from matches.models import Entry as LogLine
from matches.models import Result, Seat, Source, Status
from matches.play import commits, presence
from matches.play.outages import heartbeat
from tournaments.models import Game, Stage

POLL_SECONDS = 3


def forfeit_untimed() -> None:
    """With no clock, whoever keeps a table waiting past the grace for their first move forfeits."""
    games = Game.objects.filter(pairing__tournament__status=Stage.PLAYING, result="")
    untimed = games.filter(pairing__tournament__clock__isnull=True).values("match")
    acted = LogLine.objects.filter(match=OuterRef("match"), seat=OuterRef("number"))
    silent = Seat.objects.filter(~Exists(acted), match__in=untimed, match__status=Status.PLAYING)
    for table in store.load_many(set(silent.values_list("match", flat=True))):
        if _absent_seat(table) is not None:
            with suppress(Refusal):  # it is gone, or storage is down and the next round will find it again
                commits.perform(table.id, _forfeit)


def winner_never_came(game: Game) -> bool:
    """Whether a live match was won by a no-show, by a side that was not there either.

    Any doubt is in the winner's favour: a look at the table, being anywhere on the site, a restart since
    the match began, or an API token, with which a program may be waiting on no socket.
    """
    match = game.match
    if match is None or match.reason != NO_SHOW or match.pace not in (LIVE, "") or match.started_at is None:
        return False
    waited = time.time() - match.started_at.timestamp()
    winners = match.seats.filter(result=Result.WIN)
    users = [user for user in winners.values_list("user", flat=True) if user]
    return (
        waited < presence.REMEMBER_SECONDS
        and bool(users)
        and all(presence.seconds_away(user, match.pk) >= waited for user in users)
        and not presence.online(users)
        and not LogLine.objects.filter(match=match, seat__in=winners.values("number")).exists()
        and not AuthToken.objects.filter(user__in=users).exists()
    )


def _absent_seat(table: Table) -> int | None:
    """Someone who has the table on their screen may think for as long as they like."""
    waited = min(time.time() - table.turn_began_at, heartbeat.seconds_up())
    if waited < table.terms.grace or not table.waiting_for or not table.never_came(*table.waiting_for):
        return None
    users = [table.players[seat].user_id for seat in table.waiting_for]
    there = any(user and presence.is_looking(user, table.id) for user in users)
    return None if there else table.waiting_for[0]


def _forfeit(table: Table) -> Table:
    seat, now = _absent_seat(table), time.time()
    if seat is None:
        return table
    return advance(table, table.play.after(Line(table.seq, seat, RESIGN, table.seq, Source.TIMER, now)), now)
