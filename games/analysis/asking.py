"""Checks a question, and puts it to the game's engine."""

import math
from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module
from types import ModuleType

from games.engines import IllegalAction, InvalidSetup, Setup, State, begin, resolve
from games.engines.contract import gettext_noop

from .contract import AnalysisFailed, Engine, Line, Question, playable

ANALYSED = ("chess", "draughts")
MOST_ACTIONS = 1_000
MOST_LINES = 8
MOST_SECONDS = 60.0
LONGEST_LINE = 16
UNLIMITED = 1 << 60


def analyse(
    game: str,
    rules: str | None = None,
    position: str | None = None,
    actions: Sequence[str] = (),
    seconds: float = 0.5,
    lines: int = 1,
    steady: bool = False,
) -> list[Line]:
    """The best lines after `actions` from `position`, best first; none if the game is over there.

    With `steady`, `seconds` stands for the positions that one core searches in that time, so that a busy
    machine answers later instead of worse. A bad question raises `RuleError`, and an engine that breaks
    raises `AnalysisFailed`.
    """
    setup, state = check(game, rules, position, actions, seconds, lines)
    if state.outcome:
        return []
    nodes = max(1, round(seconds * engine_for(game).pace)) if steady else UNLIMITED
    question = Question(setup, tuple(actions), state, lines, nodes, math.inf if steady else seconds)
    found = [
        replace(line, actions=playable(state, line.actions[:LONGEST_LINE]))
        for line in _analyst(game).analyse(question)
    ]
    if len(found) < min(lines, len(question.legal)) or not all(line.actions for line in found):
        raise AnalysisFailed(f"{engine_for(game).name} did not give {lines} legal line(s).")
    return sorted(found, key=lambda line: -line.score)[:lines]


def engine_for(game: str) -> Engine:
    """The engine that `analyse` uses on this machine. Asking starts and loads nothing."""
    engine: Engine = _analyst(game).engine()
    return engine


def check(
    game: str, rules: str | None, position: str | None, actions: Sequence[str], seconds: float, lines: int
) -> tuple[Setup, State]:
    """The state that a question is about. It raises `RuleError` for one that `analyse` would refuse."""
    _analyst(game)
    if not (isinstance(seconds, int | float) and 0 < seconds <= MOST_SECONDS):
        message = gettext_noop("The thinking time must be more than 0 and at most %(n)d seconds.")
        raise InvalidSetup("invalid_seconds", message, n=MOST_SECONDS)
    if not (isinstance(lines, int) and 1 <= lines <= MOST_LINES):
        raise InvalidSetup("invalid_lines", gettext_noop("Ask for 1 to %(n)d lines."), n=MOST_LINES)
    setup = resolve(game, rules, position=position)
    return setup, replay(setup, actions)[-1]


def replay(setup: Setup, actions: Sequence[str]) -> list[State]:
    """The first state, and the one after each action."""
    if isinstance(actions, str):
        raise InvalidSetup("invalid_actions", gettext_noop("Give the moves as a list."))
    if len(actions) > MOST_ACTIONS:
        message = gettext_noop("A game of more than %(n)d half-moves is too long to analyse.")
        raise InvalidSetup("too_long", message, n=MOST_ACTIONS)
    states = [begin(setup)]
    for number, action in enumerate(actions, 1):
        state = states[-1]
        try:
            states.append(state.apply(state.to_act[0] if state.to_act else 0, action))
        except IllegalAction as refusal:
            refusal.add_note(f"It is action {number}: {action!r:.40}")
            raise
    return states


def _analyst(game: str) -> ModuleType:
    """The module named after the game, with its `engine()` and `analyse(question)`."""
    if game not in ANALYSED:
        raise InvalidSetup("not_analysed", gettext_noop("Only chess and damas positions can be analysed."))
    return import_module(f"{__package__}.{game}")
