"""What the players were told, against what the database holds."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from tests.support.server import Server

from .players import Ledger

DUMP = """
import json
from matches.models import Entry, Match
lines = Entry.objects.values_list("match_id", "seq", "seat", "action", "seen", "source")
print(json.dumps([list(lines), list(Match.objects.values_list("id", "seq", "winners", "reason"))]))
"""


class Line(NamedTuple):
    match_id: str
    seq: int
    seat: int
    action: str
    seen: int
    source: str


class Stored(NamedTuple):
    lines: list[Line]
    endings: dict[str, tuple[int, list[int], str]]
    """By match: the log's length, the winners and the reason."""


def read(server: Server) -> Stored:
    lines, matches = json.loads(server.python(DUMP))
    return Stored([Line(*line) for line in lines], {id_: tuple(rest) for id_, *rest in matches})


def problems(ledger: Ledger, stored: Stored) -> Iterator[str]:
    # A table whose opening was never confirmed has nobody at it, and may well run out of time.
    lines = [line for line in stored.lines if line.match_id in ledger.last_seen]
    for lost in sorted(ledger.acknowledged - {line[:4] for line in lines}):
        yield f"Acknowledged, but not in the log: {lost}"
    by_players = Counter((x.match_id, x.seen, x.seat, x.action) for x in lines if x.source == "player")
    yield from (f"Applied {count} times: {sent}" for sent, count in by_players.items() if count > 1)
    yield from (f"In the log, but never sent: {sent}" for sent in by_players if sent not in ledger.sent)
    turns = Counter((line.match_id, line.seen, line.seat) for line in lines if line.source == "bot")
    yield from (
        f"A bot acted {count} times on one turn: {turn}" for turn, count in turns.items() if count > 1
    )
    yield from (f"The timer played for someone: {line}" for line in lines if line.source == "timer")
    for match_id, snapshots in ledger.last_seen.items():
        seq, winners, reason = stored.endings.get(match_id, (0, [], "missing"))
        if reason == "timeout":
            yield f"Lost on time: {match_id}"
        for shown in snapshots.values():
            if (shown.get("seq"), shown.get("outcome")) != (seq, {"winners": winners, "reason": reason}):
                yield f"A player at {match_id} was left with {shown}, not {seq} lines and {reason!r}"
