"""Each match's log is whole, and replays to what is stored beside it."""

from collections import defaultdict
from collections.abc import Iterator

from django.db import Error as DatabaseError
from django.db.models import Count, Max

from games.engines import Outcome
from matches import store
from matches.core.endings import logged_outcome
from matches.core.play import ABORT
from matches.core.table import Table
from matches.core.timeouts import due_at
from matches.models import Entry, Match, Seat, Status
from matches.store.writing import labels_of

from .walk import Fault

NO_TIME_LEFT = 0.001


def check(match_ids: list[str]) -> Iterator[Fault]:
    entries = Entry.objects.filter(match_id__in=match_ids).values_list("match_id")
    spans = {id_: (count, last) for id_, count, last in entries.annotate(Count("seq"), Max("seq"))}
    seats = defaultdict(list)
    for seat in Seat.objects.filter(match_id__in=match_ids):
        seats[seat.match_id].append(seat)
    for match in Match.objects.filter(id__in=match_ids).order_by("id"):
        for problem in _problems(match, seats[match.id], *spans.get(match.id, (0, -1))):
            yield Fault(f"match {match.id}", problem)


def _problems(match: Match, seats: list[Seat], lines: int, last_seq: int) -> Iterator[str]:
    if (lines, last_seq) != (match.seq, match.seq - 1):
        yield f"its log should be {match.seq} lines with no gap, but has {lines}, numbered up to {last_seq}"
        return
    if match.started_at and [seat.number for seat in seats] != list(range(match.seat_count)):
        yield f"it has {match.seat_count} seats, but rows for {[seat.number for seat in seats]}"
        return
    try:
        (table,) = store.read_through([match.id])
        yield from _log_problems(table)
        yield from _result_problems(table)
        yield from _turn_problems(table, match)
        yield from _seat_problems(table, seats)
    except DatabaseError:
        raise
    except Exception as error:
        yield f"its log does not replay ({getattr(error, 'code', type(error).__name__)})"


def _log_problems(table: Table) -> Iterator[str]:
    first_at: dict[object, int] = {}
    for line in table.play.log:
        first = first_at.setdefault((line.seat, line.seen, line.action, line.source), line.seq)
        if first != line.seq:
            yield f"line {line.seq} applies the action of line {first} again"


def _result_problems(table: Table) -> Iterator[str]:
    if table.over != (table.status in (Status.FINISHED, Status.ABORTED)):
        yield f"it is {table.status}, with {_words(table.outcome)}"
        return
    replayed = logged_outcome(table) if table.started_at else None
    if table.status == Status.ABORTED:
        fits = replayed is None and table.outcome is not None and not table.outcome.winners
    elif any(line.action == ABORT for line in table.play.log):
        fits, replayed = False, Outcome((), "aborted")
    else:
        fits = table.outcome == replayed or (replayed is None and table.outcome in _endings_on_time(table))
    if not fits:
        yield f"it is stored with {_words(table.outcome)}, but its log gives {_words(replayed)}"


def _endings_on_time(table: Table) -> list[Outcome]:
    """A fallen flag leaves no line in the log, only an empty clock."""
    state, timing = table.play.state, table.timing
    if state is None or timing is None:
        return []
    return [state.flag_outcome(seat) for seat in state.to_act if timing.remaining[seat] < NO_TIME_LEFT]


def _words(outcome: Outcome | None) -> str:
    return f"{outcome.reason} (winners {list(outcome.winners)})" if outcome else "no result"


def _turn_problems(table: Table, match: Match) -> Iterator[str]:
    if match.to_act != sum(1 << seat for seat in table.to_act):
        yield f"its log waits for seats {list(table.to_act)}, but its row does not"
    if match.labels not in ("", labels_of(table)):
        yield "its stored list of moves differs from its log"
    if match.due_at is None and due_at(table) is not None:
        yield "it has a deadline that no sweep will find"


def _seat_problems(table: Table, seats: list[Seat]) -> Iterator[str]:
    for seat in seats:
        left = seat.number in table.play.left
        replayed = {
            "result": table.result(seat.number) or "",
            "left": left,
            "active": not (table.over or left),
        }
        for field, value in replayed.items():
            if getattr(seat, field) != value:
                yield f"seat {seat.number} has {field} {getattr(seat, field)!r}, but the log gives {value!r}"
    rated = table.changes_ratings
    people = [seat for seat in seats if seat.user_id is not None]
    if not rated and any(seat.rating_after is not None for seat in seats):
        yield "it changed a rating, but is not a finished rated match"
    # With the opponents' accounts deleted, there may have been nobody left to be rated against.
    if rated and len({table.game.side(seat.number) for seat in people}) > 1:
        yield from (f"seat {seat.number} was not rated" for seat in people if seat.rating_after is None)
