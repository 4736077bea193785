"""The damas bot: the compiled engine for the ladder's upper rungs, and otherwise a plain Python search."""

import math
import threading
from dataclasses import replace
from functools import cache
from importlib import import_module
from random import Random
from types import ModuleType

from games.engines.draughts import DraughtsState, first_state, play

from ..contract import Situation
from ..deepening import Budget, Level, deepen, hasty
from . import compiled
from .evaluation import evaluate
from .search import Search

LEVELS = {
    1: Level(nodes=300, depth=1, noise=70, slips=0.4),
    2: Level(nodes=1_000, depth=3, noise=20),
    3: Level(nodes=35_000),
    21: Level(nodes=300, depth=1, noise=60, haste=0.42),
    22: Level(nodes=300, depth=1, noise=45, haste=0.15),
    23: Level(nodes=300, depth=1, noise=30, haste=0.03),
    24: Level(nodes=1_000, depth=2, noise=38, haste=0.035),
    25: Level(nodes=1_000, depth=3, noise=20),
    26: Level(nodes=3_000, depth=4, noise=10),
    27: Level(nodes=8_000, noise=5),
    28: Level(nodes=20_000),
    29: Level(nodes=35_000),
}
# These replace the levels above wherever the engine has been compiled.
COMPILED_LEVELS = {
    25: Level(nodes=5_000, depth=2, noise=40),
    26: Level(nodes=5_000, depth=3, noise=22),
    27: Level(nodes=5_000, depth=5, noise=21),
    28: Level(nodes=4_000, noise=7),
    29: Level(nodes=50_000),
}
# In the opening a bot picks among the moves within twice this of the best, so that its games differ.
OPENING_PLIES, OPENING_NOISE = 6, 9

_loaded: list[ModuleType] = []


def choose(situation: Situation, rng: Random) -> str | None:
    if not situation.legal:
        return None
    state, house = first_state(situation.setup, b""), situation.setup.rules == "house"
    for seat, action in situation.log:
        state = state.apply(seat, action)
    engine = _engine(situation.seconds) if situation.level in COMPILED_LEVELS else None
    level = (COMPILED_LEVELS if engine else LEVELS)[situation.level]
    if situation.setup.position is None and len(situation.log) < OPENING_PLIES:
        level = replace(level, noise=max(level.noise, OPENING_NOISE))
    return _think(state, house, level, Budget(level.nodes, situation.seconds), engine, rng)


def _think(
    state: DraughtsState, house: bool, level: Level, budget: Budget, engine: ModuleType | None, rng: Random
) -> str:
    if move := hasty(state.moves, lambda move: -evaluate(play(state.position, move), house), level, rng):
        return move.action
    # Only a bot that plays as well as it can has the endgame tables.
    search = (
        engine.Search(state, house, budget, pressing=True, endings=not level.noise)
        if engine
        else Search(state, house, budget)
    )
    return deepen(state.moves, search.value, level, rng).action


def _engine(seconds: float) -> ModuleType | None:
    """The compiled search, once it has loaded. Only a caller with no clock waits for that."""
    if not compiled.is_available():
        return None
    if math.isinf(seconds):
        _load()
    elif not _loaded and compiled.is_compiled():
        _load_in_the_background()
    return _loaded[0] if _loaded else None


def _load() -> None:
    _loaded[:] = [import_module(f"{compiled.__name__}.search")]


@cache
def _load_in_the_background() -> None:
    threading.Thread(target=_load, name="damas-engine", daemon=True).start()
