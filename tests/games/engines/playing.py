"""Ways to play that the engine tests share."""

import pytest

from games.engines import IllegalAction


def after(state, actions):
    for action in actions.split():
        state = state.apply(state.to_act[0], action)
    return state


def random_action(state, seats, rng):
    """Any seat's, calls included. Drawing as often as playing would make a card match very long."""
    choices = [(seat, action) for seat in range(seats) for action in state.legal(seat)]
    return rng.choices(choices, [1 if action == "draw" else 10 for _, action in choices])[0]


def legal(state):
    return set(state.legal(state.to_act[0]))


def refusal(state, action, seat=None):
    with pytest.raises(IllegalAction) as raised:
        state.apply(state.to_act[0] if seat is None else seat, action)
    return raised.value


def perft(state, depth):
    if state.outcome:
        return 0
    seat = state.to_act[0]
    if depth == 1:
        return len(state.legal(seat))
    return sum(perft(state.apply(seat, action), depth - 1) for action in state.legal(seat))
