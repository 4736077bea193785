"""Finds the positions in a game that have exactly one winning move at every step."""

from collections.abc import Sequence
from importlib import import_module

from games.engines import State, begin, resolve

from ..asking import analyse, engine_for, replay
from ..contract import PROVEN, Line
from .contract import Puzzle, Standard

MOST_STEPS = 6
# An ending that wins nothing yet is a puzzle if it takes this many only moves in a row.
ENDING_STEPS = 3
# A candidate passes a search of this share of the proof first, which turns most of the false ones away.
TRIAL = 1 / 16


def find_puzzles(
    game: str, rules: str | None = None, position: str | None = None, actions: Sequence[str] = ()
) -> list[Puzzle]:
    """The puzzles in one game, whether or not its players saw them. A quick engine can confirm none."""
    states = replay(resolve(game, rules, position=position), actions)
    if engine_for(game).quick:
        return []
    puzzles, resume = [], 1
    for ply, state in enumerate(states):
        if ply >= resume and (puzzle := puzzle_after(game, states[ply - 1], actions[ply - 1], state)):
            puzzles.append(puzzle)
            resume = ply + len(puzzle.solution) + 2  # Not the same idea again, a move later.
    return puzzles


def puzzle_after(game: str, before: State, action: str, state: State, shortest: int = 1) -> Puzzle | None:
    """The puzzle that `action` left, if a deep search confirms one of at least `shortest` actions."""
    if state.outcome or len(state.legal(state.to_act[0])) < 2:
        return None
    standard, position = standard_for(game), state.view(None)["fen"]
    line = _only_win(game, position, [], standard.glance)
    if line is None or standard.is_obvious(before, action, state, line.actions[0]):
        return None
    for seconds in (standard.proof * TRIAL, standard.proof):
        solution = _solve(game, position, seconds)
        if solution is None or len(solution) < shortest:
            return None
    return describe(game, position, solution or ())


def describe(game: str, position: str, solution: Sequence[str]) -> Puzzle:
    """Gives a solution its themes and its rating."""
    states = replay(resolve(game, position=position), solution)
    themes, rating = standard_for(game).describe(states, solution)
    return Puzzle(position, tuple(solution), tuple(themes), rating)


def standard_for(game: str) -> Standard:
    standard: Standard = import_module(f"{__package__}.{game}").STANDARD
    return standard


def _solve(game: str, position: str, seconds: float) -> list[str] | None:
    """Only moves and best replies, until the game or the material is won. None if they run out first."""
    standard = standard_for(game)
    first = state = begin(resolve(game, position=position))
    solver = first.to_act[0]
    played: list[str] = []
    while len(played) < 2 * MOST_STEPS:
        # With one legal move there is no rival to rule out, and the step before has proved that it wins.
        forced = len(state.legal(solver)) == 1
        line = _only_win(game, position, played, standard.proof * TRIAL if forced else seconds)
        if line is None:
            return None
        played.append(line.actions[0])
        state = state.apply(solver, played[-1])
        if state.outcome:
            return played if state.outcome.winners == (solver,) else None
        if len(line.actions) < 2:
            (answer,) = analyse(game, None, position, played, seconds, steady=True)
            line = Line((played[-1], *answer.actions), line.score)
        # A short forced win is played out to its end.
        near_the_end = line.score > PROVEN and _ends(state, line.actions[1 : 2 * MOST_STEPS - len(played)])
        if not near_the_end and _keeps_the_prize(standard, first, state, line.actions[1:4]):
            return played
        played.append(line.actions[1])
        state = state.apply(1 - solver, played[-1])
        if state.outcome:
            return None
        if not near_the_end and len(played) == 2 * ENDING_STEPS and standard.is_ending(first):
            return played[:-1]
    return None


def _only_win(game: str, position: str, played: list[str], seconds: float) -> Line | None:
    standard = standard_for(game)
    lines = analyse(game, None, position, played, seconds, lines=2, steady=True)
    wins = lines and lines[0].score >= standard.winning
    return lines[0] if wins and all(line.score <= standard.harmless for line in lines[1:]) else None


def _ends(state: State, actions: Sequence[str]) -> bool:
    for action in actions:
        state = state.apply(state.to_act[0], action)
    return state.outcome is not None


def _keeps_the_prize(standard: Standard, first: State, state: State, following: Sequence[str]) -> bool:
    """Whether the solver has gained enough material now, and still has it after each reply that follows."""
    sign, leads = -1 if first.to_act[0] else 1, [standard.lead(state)]
    for action in following:
        state = state.apply(state.to_act[0], action)
        leads.append(standard.lead(state))
    return all(sign * (lead - standard.lead(first)) >= standard.prize for lead in leads[:2] + leads[3:])
