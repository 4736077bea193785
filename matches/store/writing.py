"""Writes decided changes. The version check is what settles a race, on any number of processes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from django.db import connection
from django.db.models import F

from games.ratings.services import Standing, rate
from matches.core.play import Line
from matches.core.table import Table
from matches.core.timeouts import due_at
from matches.models import Match, Result, Seat, Status

from . import sql


@dataclass(frozen=True, slots=True)
class Change:
    before: Table
    after: Table

    @property
    def lines(self) -> tuple[Line, ...]:
        return self.after.play.log[self.before.seq :]

    @property
    def started(self) -> bool:
        return self.before.started_at is None and self.after.started_at is not None

    @property
    def ended(self) -> bool:
        return self.after.over and not self.before.over

    @property
    def reseated(self) -> bool:
        """Whether more changed than the log and the clocks."""
        before, after = self.before, self.after
        return self.ended or before.players is not after.players or before.play.left != after.play.left


def moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def create(table: Table) -> None:
    """The row of a table with nobody at it yet."""
    terms, setup = table.terms, table.terms.setup
    Match.objects.create(
        id=table.id,
        game=setup.game,
        rules=setup.rules,
        rules_version=setup.version,
        options=setup.options,
        position=setup.position or "",
        seat_count=setup.seats,
        clock=terms.clock.spec if terms.clock else None,
        pace=terms.pace or "",
        rated=terms.rated,
        private=terms.private,
        seed=terms.seed.hex(),
        created_at=moment(terms.created_at),
        origin=terms.origin,
        fixed_seats=terms.fixed_seats,
        no_show=terms.no_show,
        grace=terms.grace,
        pausable=terms.pausable,
    )


def save(changes: Sequence[Change]) -> list[Change]:
    """Call it in a transaction. Returns the changes that won their race, with any new ratings."""
    won = sql.advance_matches([_progress(change) for change in changes])
    changes = [change for change in changes if change.after.id in won]
    if entries := _entries(changes):
        sql.append_entries(entries)
    return [_save_seating(change) if change.reseated else change for change in changes]


def outdate(user_id: int) -> None:
    """Makes every process read this user's tables again, as it must when their name changes."""
    Match.objects.filter(seats__user_id=user_id).update(version=F("version") + 1)


def labels_of(table: Table) -> str:
    """What `Match.labels` holds."""
    return " ".join(move.label for move in table.play.moves) if table.over and not table.game.dealt else ""


def _progress(change: Change) -> sql.Row:
    table = change.after
    to_act = sum(1 << seat for seat in table.to_act)
    timing = table.timing.dumps() if table.timing else ""
    return (table.id, change.before.version, table.seq, to_act, timing, due_at(table))


def _entries(changes: Sequence[Change]) -> list[sql.Row]:
    adapted = connection.ops.adapt_datetimefield_value
    return [
        (change.after.id, seq, seat, action, seen, str(source), adapted(moment(at)))
        for change in changes
        for seq, seat, action, seen, source, at, _label in change.lines
    ]


def _save_seating(change: Change) -> Change:
    table = change.after
    if change.ended and table.changes_ratings:
        table = _rated(table)
    finished_at = moment(table.finished_at) if table.finished_at else None
    Match.objects.filter(id=table.id).update(
        status=table.status,
        seat_count=table.terms.setup.seats,
        listed=table.listed,
        winners=list(table.outcome.winners) if table.outcome else [],
        reason=table.outcome.reason if table.outcome else "",
        started_at=moment(table.started_at) if table.started_at else None,
        finished_at=finished_at,
        labels=labels_of(table),
    )
    if change.before.version:  # a table that is being made has no seats yet
        Seat.objects.filter(match_id=table.id).delete()
    Seat.objects.bulk_create(
        Seat(
            match_id=table.id,
            number=player.seat,
            user_id=player.user_id,
            bot_level=player.bot_level,
            creator=player.creator,
            presence=player.presence,
            arrival=player.arrival,
            cut=player.cut,
            party=player.party,
            left=player.seat in table.play.left,
            result=table.result(player.seat) or "",
            rating_before=player.rating,
            rating_after=player.rating_after,
            provisional=player.provisional,
            waits=player.waits,
            game=table.terms.setup.game,
            pace=table.terms.pace or "",
            private=table.terms.private,
            in_class=table.has_pupil,
            active=not table.over and player.seat not in table.play.left,
            finished_at=finished_at if table.status == Status.FINISHED else None,
        )
        for player in table.players
    )
    return Change(change.before, table)


def _rated(table: Table) -> Table:
    assert table.terms.pace and table.finished_at
    standings = [
        Standing(
            user_id=player.user_id,
            side=table.game.side(player.seat),
            won=table.result(player.seat) == Result.WIN,
            left=player.seat in table.play.left,
        )
        for player in table.players
        if player.user_id is not None  # one who left may have deleted their account since
    ]
    if len({standing.side for standing in standings}) < 2:
        return table
    changes = rate(table.terms.setup.game, table.terms.pace, standings, moment(table.finished_at))
    players = (
        replace(player, rating=change.before, rating_after=change.after, provisional=change.provisional)
        if player.user_id is not None and (change := changes[player.user_id])
        else player
        for player in table.players
    )
    return replace(table, players=tuple(players))
