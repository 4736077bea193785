"""Rebuilds tables from their rows, replaying only the part of a log that this process has not seen."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from itertools import islice

from django.db import transaction

from games.engines import Outcome, Setup
from matches.core import refusals
from matches.core.clocks import Clock, Timing
from matches.core.play import Line, Play, in_force
from matches.core.table import Player, Table, Terms, shuffle_key
from matches.models import Match, Seat, Status

from . import cache, sql

MATCH_ID = re.compile(r"[0-9A-Za-z]{1,12}")
CHUNK = 200


def load(match_id: str) -> Table:
    """The table as it stands, or a `not_found` refusal."""
    found = load_many([match_id] if MATCH_ID.fullmatch(match_id) else [])
    if not found:
        raise refusals.not_found()
    return found[0]


def load_many(match_ids: Iterable[str]) -> list[Table]:
    """In the order asked for, without those that do not exist. The queries do not grow with the count."""
    tables: list[Table] = []
    remaining = iter(match_ids)
    while chunk := list(islice(remaining, CHUNK)):
        versions = sql.versions(chunk)
        known = {table.id: table for table in map(cache.get, versions) if table}
        outdated = [id_ for id_ in versions if id_ not in known or known[id_].version != versions[id_]]
        for table in _read(outdated, known):
            known[table.id] = table
            cache.drop(table.id)  # it may even be ahead, of a database that was restored
            transaction.on_commit(partial(cache.put, table))
        tables += [known[id_] for id_ in chunk if id_ in versions and id_ in known]
    return tables


def catch_up(match_ids: Sequence[str]) -> list[Table]:
    """Tables that another process has just changed. Those that are only a move behind share one query."""
    known = {
        table.id: table
        for table in map(cache.get, match_ids[:CHUNK])
        if table and table.status == Status.PLAYING
    }
    moved: dict[str, Table] = {}
    rows = (
        sql.next_entries([(table.id, table.version, table.seq) for table in known.values()]) if known else []
    )
    for id_, timing, *entry in rows:
        moved[id_] = replace(
            known[id_],
            play=moved.get(id_, known[id_]).play.after(_line(*entry)),
            version=known[id_].version + 1,
            timing=Timing.loads(timing) if timing else None,
        )
    for table in moved.values():
        transaction.on_commit(partial(cache.put, table))
    return [*moved.values(), *load_many(id_ for id_ in match_ids if id_ not in moved)]


def read_through(match_ids: Sequence[str]) -> list[Table]:
    """From the rows alone, replaying every log from its start, and leaving the cache as it is."""
    return _read(match_ids, {})


def read_records(match_ids: Sequence[str]) -> list[Table]:
    """Finished matches with no engine run, for writing out. They have their log and moves, but no states.

    A move has its label only if that was stored.
    """
    players, tables = _players(match_ids), []
    matches = list(Match.objects.filter(id__in=match_ids))
    lines = _lines({match.id: (0, match.seq) for match in matches})
    for match in matches:
        log, moves = lines[match.id], in_force(lines[match.id])
        if len(labels := match.labels.split()) == len(moves):
            moves = [Line(*move[:-1], label) for move, label in zip(moves, labels, strict=True)]
        play = Play(_setup(match), None, None, (), tuple(log), tuple(moves))
        tables.append(_table(match, players[match.id], play, []))
    return tables


def _read(match_ids: Sequence[str], known: dict[str, Table]) -> list[Table]:
    if not match_ids:
        return []
    matches = list(Match.objects.filter(id__in=match_ids))
    players = _players(match_ids)
    # The lot or the end may have rewritten the seats between those two queries.
    later = set(Match.objects.filter(id__in=match_ids).values_list("id", "status", "version"))
    playing = {id_ for id_, status, _version in later if status == Status.PLAYING}
    torn = [
        match.id
        for match in matches
        if (match.id, match.status, match.version) not in later
        # Moves leave the players as they are, so a busy match need not be read again.
        and not (match.status == Status.PLAYING and match.id in playing)
    ]
    matches = [match for match in matches if match.id not in torn]
    plays = {match.id: known[match.id].play for match in matches if _continues(known.get(match.id), match)}
    lines = _lines(
        {match.id: (len(plays[match.id].log) if match.id in plays else 0, match.seq) for match in matches}
    )
    tables = [_table(match, players[match.id], plays.get(match.id), lines[match.id]) for match in matches]
    return tables + _read(torn, known)


def _continues(known: Table | None, match: Match) -> bool:
    return known is not None and known.started_at is not None and known.version < match.version


def _players(match_ids: Sequence[str]) -> dict[str, list[Player]]:
    players = defaultdict(list)
    for seat in Seat.objects.filter(match_id__in=match_ids).select_related("user"):
        players[seat.match_id].append(
            Player(
                seat=seat.number,
                user_id=seat.user_id,
                username=seat.user.username if seat.user else None,
                guest=bool(seat.user and seat.user.is_guest),
                bot_level=seat.bot_level,
                creator=seat.creator,
                presence=seat.presence,
                arrival=seat.arrival,
                cut=seat.cut,
                party=seat.party,
                rating=seat.rating_before,
                rating_after=seat.rating_after,
                provisional=seat.provisional,
                waits=seat.waits,
                nickname=seat.user.marked_nickname if seat.user else None,
                face=seat.user.face if seat.user else "",
                program=bool(seat.user and seat.user.is_program),
                real_name=seat.user.shown_name if seat.user and seat.user.is_pupil else None,
            )
        )
    return players


def _lines(spans: dict[str, tuple[int, int]]) -> dict[str, list[Line]]:
    lines: dict[str, list[Line]] = defaultdict(list)
    if wanted := [(id_, start, stop) for id_, (start, stop) in spans.items() if start < stop]:
        for match_id, *entry in sql.entries(wanted):
            lines[match_id].append(_line(*entry))
    return lines


def _line(seq: int, seat: int, action: str, seen: int, source: str, at: datetime) -> Line:
    return Line(seq, seat, action, seen, source, at.replace(tzinfo=at.tzinfo or UTC).timestamp())


def _setup(match: Match) -> Setup:
    position = match.position or None
    return Setup(match.game, match.rules, match.seat_count, match.options, match.rules_version, position)


def _table(match: Match, players: list[Player], play: Play | None, lines: list[Line]) -> Table:
    terms = Terms(
        setup=_setup(match),
        clock=Clock.of(match.clock) if match.clock else None,
        rated=match.rated,
        private=match.private,
        seed=bytes.fromhex(match.seed),
        created_at=match.created_at.timestamp(),
        origin=match.origin,
        fixed_seats=match.fixed_seats,
        no_show=match.no_show,
        grace=match.grace,
        pausable=match.pausable,
    )
    play = play or Play.start(terms.setup, shuffle_key(terms, players) if match.started_at else None)
    return Table(
        id=match.id,
        terms=terms,
        play=play.after_all(lines) if lines else play,
        players=tuple(players),
        status=match.status,
        version=match.version,
        timing=Timing.loads(match.timing) if match.timing else None,
        outcome=Outcome(tuple(match.winners), match.reason) if match.reason else None,
        started_at=_seconds(match.started_at),
        finished_at=_seconds(match.finished_at),
    )


def _seconds(moment: datetime | None) -> float | None:
    return moment.timestamp() if moment else None
