"""The compiled damas engine against the plain search, and against itself without its knowledge.

python -m benchmarks.arena.damas_engine {speed,released,untuned,review}... [--games N] [--seed N]

Times are CPU times, so that a busy machine changes no result.
"""

import argparse
import math
import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from time import process_time
from typing import Any

from games.analysis import analyse
from games.bots.contract import Situation
from games.bots.deepening import Budget, Level, deepen
from games.bots.draughts import search as released
from games.bots.draughts.compiled import search as compiled
from games.bots.draughts.compiled.__main__ import prepare
from games.engines.draughts import DraughtsState, first_state

from .runner import Pairing, level, scores, summary

OPENING_PLIES = 3
REVIEW_SECONDS = 0.1
ENGINE = partial(compiled.Search, pressing=True)
UNTUNED = partial(compiled.Search, plain=True)


@dataclass
class Timed:
    """A bot that gets, for each move, the positions that it has lately been searching in `seconds` of CPU."""

    search: Callable[..., Any]
    seconds: float
    pace: float
    nodes: int = 0
    used: float = 0.0
    moves: int = 0

    def __call__(self, situation: Situation, rng: Random) -> str:
        state = first_state(situation.setup, b"")
        for seat, action in situation.log:
            state = state.apply(seat, action)
        return self.think(state, rng) if len(state.moves) > 1 else state.moves[0].action

    def think(self, state: DraughtsState, rng: Random) -> str:
        began, budget = process_time(), Budget(round(self.seconds * self.pace), math.inf)
        move = deepen(state.moves, self.search(state, False, budget).value, Level(budget.nodes), rng)
        if budget.nodes <= 0:  # A search that ended early, with a proof, says nothing about the pace.
            took = process_time() - began
            self.nodes, self.used, self.moves = self.nodes + budget.spent, self.used + took, self.moves + 1
            self.pace += (budget.spent / took - self.pace) / 8
        return move.action

    def __str__(self) -> str:
        return f"{self.used / self.moves:.4f} s a move, {self.nodes / self.used:,.0f} positions a second"


def duel(player: Timed, opponent: Timed, games: int, seed: int) -> str:
    results = []
    for score in scores(Pairing("draughts", player, opponent, opening_plies=OPENING_PLIES), games, seed):
        results.append(score)
        if len(results) % 10 == 0:
            print(f"  so far: {summary(results)}; {player}; {opponent}", flush=True)
    return f"{summary(results)}\n  the engine: {player}\n  its opponent: {opponent}"


def sample_game(plies: int) -> list[Situation]:
    """The turns of the first game between two club-strength bots that lasts so long."""
    for seed in range(1_000):
        turns: list[Situation] = []

        def watched(situation: Situation, rng: Random, turns: list[Situation] = turns) -> str | None:
            turns.append(situation)
            return level(27)(situation, rng)

        next(scores(Pairing("draughts", watched, watched), 1, seed))
        if len(turns) >= plies:
            return turns[:plies]
    raise SystemExit(f"No game lasted {plies} plies.")


def speed() -> str:
    """The two searches take turns at the same positions."""
    new, old = Timed(ENGINE, 0.1, 4e6), Timed(released.Search, 0.1, 5e4)
    for situation in sample_game(60):
        new(situation, Random(1))
        old(situation, Random(1))
    return f"{new.nodes / new.used / (old.nodes / old.used):.0f} times\n  compiled: {new}\n  released: {old}"


def review() -> str:
    actions = [action for _, action in sample_game(81)[-1].log]
    began = process_time()
    for ply in range(len(actions) + 1):
        analyse("draughts", actions=actions[:ply], seconds=REVIEW_SECONDS, steady=True)
    return f"{process_time() - began:.1f} s of CPU for the {len(actions) + 1} positions of a 40-move game"


def main() -> None:
    measures: dict[str, Callable[[], str]] = {
        "speed": speed,
        "released": lambda: match(Timed(ENGINE, 0.1, 4e6), Timed(released.Search, 0.1, 5e4), 100),
        "untuned": lambda: match(Timed(ENGINE, 0.02, 4e6), Timed(UNTUNED, 0.02, 6e6), 400),
        "review": review,
    }
    parser = argparse.ArgumentParser(prog="python -m benchmarks.arena.damas_engine", description=__doc__)
    parser.add_argument("measures", nargs="+", choices=measures)
    parser.add_argument("--games", type=int, help="an even number; each match has its own default")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    def match(player: Timed, opponent: Timed, games: int) -> str:
        return duel(player, opponent, arguments.games or games, arguments.seed)

    prepare()
    for name in arguments.measures:
        print(f"{name}: {measures[name]()}\n  load {os.getloadavg()[1]:.1f}", flush=True)


if __name__ == "__main__":
    main()
