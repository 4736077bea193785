"""Seeded legal games, worked out before any clock starts so that playing them costs the client nothing."""

import random
from functools import cache
from typing import NamedTuple

from games.engines import State, start


class Move(NamedTuple):
    seat: int
    action: str


def script(state: State, seed: int, plies: int) -> list[Move]:
    """Up to `plies` random moves, none of which ends the match or makes the next one wait for a call."""
    chance, moves = random.Random(seed), []
    while len(moves) < plies:
        seat = state.to_act[0]
        for action in _in_random_order(state, seat, chance):
            after = state.apply(seat, action)
            if not (after.outcome or after.call_window):
                break
        else:
            break
        state = after
        moves.append(Move(seat, action))
    return moves


def _in_random_order(state: State, seat: int, chance: random.Random) -> list[str]:
    """Captures are put off, so that ply 300 is not a cheap ending."""
    actions = chance.sample(state.legal(seat), len(state.legal(seat)))
    return actions[1:] + actions[:1] if "x" in state.label(actions[0]) else actions


@cache
def chess(seed: int, plies: int) -> list[Move]:
    """Exactly `plies` moves. Every server gets the same ones."""
    while len(moves := script(start("chess"), seed, plies)) < plies:
        seed += 1000
    return moves
