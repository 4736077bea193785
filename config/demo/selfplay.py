"""Plays every seat of a match with the bots, at once, by the way that anyone's action takes."""

import time
from collections.abc import Mapping
from dataclasses import replace

from accounts.models import User
from games.bots import choose
from matches.core import referee
from matches.core.referee import Attempt
from matches.core.table import Table
from matches.models import Source
from matches.play import bots, commits, services

THINKING_SECONDS = 0.005


def step(table: Table, levels: Mapping[str, int] | None = None) -> Table:
    """One action. `levels` has, by name, how well each account plays."""
    seat, action = _choice(table, levels or {})
    if table.automatic(seat):
        attempt = Attempt(table.seq, action, time.time(), Source.BOT)
        return commits.perform(table.id, lambda current: referee.act(current, seat, attempt))
    return act(table, seat, action)


def act(table: Table, seat: int, action: str) -> Table:
    return services.act(table.id, User(pk=table.players[seat].user_id), table.seq, action)


def _choice(table: Table, levels: Mapping[str, int]) -> tuple[int, str]:
    state = table.play.state
    assert state is not None
    if state.call_window:  # a call closes it, where a turn would have to wait it out
        for player in table.players:
            if calls := sorted(table.game.calls.intersection(state.legal(player.seat))):
                return player.seat, calls[0]
    seat = state.to_act[0]
    situation = bots.situation(table, seat, levels.get(table.players[seat].username or "", 1))
    action = choose(replace(situation, seconds=THINKING_SECONDS))
    assert action is not None
    return seat, action
