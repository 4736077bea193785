"""The damas bot."""

from random import Random

from games.engines.draughts import first_state

from ..contract import Situation
from ..deepening import Budget, Level, deepen
from .search import Search

LEVELS = {
    1: Level(nodes=300, depth=1, noise=70, slips=0.4),
    2: Level(nodes=1_000, depth=3, noise=20),
    3: Level(nodes=35_000),
}


def choose(situation: Situation, rng: Random) -> str | None:
    if not situation.legal:
        return None
    level = LEVELS[situation.level]
    budget = Budget(level.nodes, situation.seconds)
    state = first_state(situation.setup, b"")
    for seat, action in situation.log:
        state = state.apply(seat, action)
    search = Search(state, situation.setup.rules == "house", budget)
    return deepen(state.moves, search.value, level, rng).action
