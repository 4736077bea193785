"""Puts a chess or damas bot in front of a position."""

import math
from random import Random

from games import bots
from games.engines import begin, resolve


def situation(game, position=None, played="", *, rules=None, level=3, seconds=math.inf):
    setup = resolve(game, rules, position=position)
    state, log = begin(setup), []
    for action in played.split():
        log.append((state.to_act[0], action))
        state = state.apply(*log[-1])
    (seat,) = state.to_act
    return bots.Situation(setup, seat, state.view(seat), state.legal(seat), tuple(log), True, level, seconds)


def choice(*position, seed=0, **how):
    return bots.choose(situation(*position, **how), Random(seed))
