"""Judges a solver's moves, and rates their first go at a puzzle."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from games.engines import start
from games.ratings import glicko
from games.ratings.skill import shown_change
from study.engine import rules_refusing

from .models import Attempt, Puzzle, Solver

RIGHT, WRONG, SOLVED = "right", "wrong", "solved"


class Judged(NamedTuple):
    verdict: str
    reply: str | None
    played: list[str]
    """Both sides' actions, up to and with the reply."""


def judge(puzzle: Puzzle, actions: Sequence[str]) -> Judged:
    """Any move that wins on the spot solves it, whatever the stored solution plays."""
    state = start(puzzle.game, position=puzzle.position)
    (solver,), played = state.to_act, list[str]()
    for number, action in enumerate(actions, 1):
        with rules_refusing():
            state = state.apply(solver, action)
        wanted = puzzle.solution[len(played)]
        played.append(action)
        won = state.outcome is not None and solver in state.outcome.winners
        if not won and action != wanted:
            return Judged(WRONG, None, played)
        if won or len(played) == len(puzzle.solution):
            if number < len(actions):
                raise Refusal("too_many_actions", _("The puzzle ends before the last of these moves."))
            return Judged(SOLVED, None, played)
        played.append(puzzle.solution[len(played)])
        state = state.apply(1 - solver, played[-1])
    return Judged(RIGHT, played[-1], played)


@transaction.atomic
def record(user_id: int, puzzle: Puzzle, verdict: str) -> None:
    """Notes a try. The first wrong move or solution moves both ratings, and nothing after it does."""
    Solver.objects.get_or_create(user_id=user_id, game=puzzle.game)
    solver = Solver.objects.select_for_update().get(user=user_id, game=puzzle.game)
    attempt = Attempt.objects.get_or_create(user_id=user_id, puzzle=puzzle)[0]
    if verdict == RIGHT or attempt.solved is not None:
        return
    puzzle = Puzzle.objects.select_for_update().get(pk=puzzle.pk)
    solved, mine, its = verdict == SOLVED, solver.skill, puzzle.skill
    solver.take(glicko.update(mine, [(its, float(solved))]))
    puzzle.take(glicko.update(its, [(mine, float(not solved))]))
    solver.streak = solver.streak + 1 if solved else 0
    solver.best_streak = max(solver.best_streak, solver.streak)
    attempt.solved, attempt.change = solved, shown_change(mine.rating, solver.rating)
    for row in (solver, puzzle, attempt):
        row.save()


def standing(user_id: int | None, puzzle: Puzzle) -> dict[str, Any] | None:
    """The solver's rating and streak, and how their first go at this puzzle went."""
    if user_id is None:
        return None
    solver = Solver.objects.filter(user=user_id, game=puzzle.game).first() or Solver()
    attempt = Attempt.objects.filter(user=user_id, puzzle=puzzle).first() or Attempt()
    return {
        "rating": round(solver.rating),
        "streak": solver.streak,
        "best_streak": solver.best_streak,
        "solved": attempt.solved,
        "change": attempt.change,
    }
