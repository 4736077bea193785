"""All that a client is told of a match. A hidden card gets here only through the engine's view for a seat."""

import time
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from accounts import looks
from games.engines import State
from games.engines.shuffle import commitment
from games.ratings.skill import shown_change
from matches.core import claims, controls
from matches.core.endings import ended_by
from matches.core.play import CONTROLS, Line
from matches.core.table import Player, Table, in_joining_order
from matches.models import Status
from matches.store.writing import moment

from . import opponents

Json = dict[str, Any]

_picture = lru_cache(looks.picture)  # every snapshot asks


def snapshot(table: Table, user_id: int | None) -> Json:
    return seat_snapshot(table, table.seat_of(user_id))


def seat_snapshot(table: Table, seat: int | None) -> Json:
    return public_part(table) | seat_part(table, seat)


def public_part(table: Table) -> Json:
    """What is the same for everyone."""
    terms, setup, play = table.terms, table.terms.setup, table.play
    playing = table.status == Status.PLAYING
    return {
        "id": table.id,
        "game": setup.game,
        "rules": setup.rules,
        "options": setup.options,
        "position": setup.position,
        "seats": setup.seats,
        "rated": terms.rated,
        "private": terms.private,
        "fixed_seats": terms.fixed_seats,
        "no_show": terms.no_show,
        "pace": terms.pace,
        "status": table.status,
        "version": table.version,
        "seq": table.seq,
        "ply": len(play.moves),
        "players": [_player(table, player) for player in table.players],
        "creator": next((player.seat for player in table.players if player.creator), None),
        "to_act": list(table.to_act),
        "offers": {
            "draw": play.draw_offer if playing else None,
            "takeback": play.takeback_offer if playing else None,
        },
        "outcome": table.outcome and {"winners": list(table.outcome.winners), "reason": table.outcome.reason},
        "ended_by": ended_by(table) if table.over else None,
        "clock": terms.clock and terms.clock.spec,
        "time": _time(table),
        "shuffle": shuffle_part(table) if table.game.dealt else None,
    }


def seat_part(table: Table, seat: int | None) -> Json:
    play, playing = table.play, table.status == Status.PLAYING
    return {
        "you": seat,
        "legal": (
            list(play.state.legal(seat))
            if playing and play.state and seat is not None and seat not in play.left
            else []
        ),
        "controls": [] if seat is None else controls.available(table, seat),
        "claim_turn_at": None if seat is None else claims.turn_claimable_at(table, seat),
        "view": play.state.view(_sight(table, seat)) if play.state else {},
        "last": log_row(table, play.log[-1], seat) if play.log else None,
    }


def _sight(table: Table, seat: int | None) -> int | None:
    """Whoever gave up a seat watches as a spectator: its cards, and its partner's, are no longer theirs."""
    return None if seat in table.play.left and not table.over else seat


def readable(table: Table, line: Line, seat: int | None) -> str:
    """A logged action as this seat may read it."""
    return line.action if table.over or line.seat == seat else table.game.conceal(line.action)


def log_row(table: Table, line: Line, seat: int | None) -> Json:
    action = readable(table, line, _sight(table, seat))
    return {
        "seq": line.seq,
        "seat": line.seat,
        "action": action,
        "label": line.label if action == line.action else action,
        "source": line.source,
        "at": _stamp(line.at),
    }


@lru_cache(maxsize=1)  # Each seat's snapshot asks for the same one in turn.
def _stamp(seconds: float) -> str:
    return moment(seconds).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def log_rows(table: Table, seat: int | None, start: int = 0, stop: int | None = None) -> list[Json]:
    in_force = {move.seq for move in table.play.moves}
    return [
        log_row(table, line, seat) | {"undone": line.seq not in in_force and line.action not in CONTROLS}
        for line in table.play.log[start:stop]
    ]


def frames(table: Table, start: int = 0, stop: int | None = None) -> Iterator[Json]:
    """The start, then the position after each move. A card game has none until it is over."""
    play = table.play
    if play.first is None or (table.game.dealt and not table.over) or start > len(play.moves):
        return
    played = max(0, start - 1)
    state = play.state_at(played)
    if not start:
        yield {"seq": None, "seat": None, "action": None, "label": None} | _frame(state)
    for move in play.moves[played : stop and stop - 1]:
        state = state.apply(move.seat, move.action)
        yield {"seq": move.seq, "seat": move.seat, "action": move.action, "label": move.label} | _frame(state)


def _frame(state: State) -> Json:
    return {"to_act": list(state.to_act), "view": state.open_view()}


def _player(table: Table, player: Player) -> Json:
    before, after = player.rating, player.rating_after
    return {
        "seat": player.seat,
        "username": player.username,
        **({"real_name": player.real_name} if player.real_name else {}),
        **({"nickname": player.nickname} if player.nickname else {}),
        **({"face": _picture(player.face)} if player.face else {}),
        "bot": player.bot_level is not None,
        "level": player.bot_level,
        **opponents.character(player.bot_level),
        "guest": player.guest,
        "program": player.program,
        "presence": player.presence,
        "party": player.party,
        "left": player.seat in table.play.left,
        "left_at": table.play.left_at(player.seat),
        "misses": table.play.misses[player.seat],
        "provisional": player.provisional,
        "rating": None if before is None else round(before),
        "rating_change": None if before is None or after is None else shown_change(before, after),
    }


def _time(table: Table) -> Json | None:
    if table.timing is None:
        return None
    now, running = time.time(), table.running
    return {
        "now": round(now, 3),
        "remaining": [round(seconds, 3) for seconds in table.timing.charged(running, now).remaining],
        "running": list(running),
        "deadline": table.deadline,
        "first_move": table.first_move and not table.over,
        "paused": list(table.timing.paused),
    }


def shuffle_part(table: Table) -> Json:
    arrivals = in_joining_order(table.players)
    return {
        "commitment": commitment(table.terms.seed),
        "cuts": [player.cut for player in arrivals],
        "parties": [player.party for player in arrivals],
        "seats": [player.seat for player in arrivals] if table.started_at else None,
        "seed": table.terms.seed.hex() if table.over else None,
    }
