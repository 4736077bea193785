"""Each puzzle's stored solution solves it."""

from collections.abc import Iterator

from accounts.refusals import Refusal
from games.engines import RuleError
from matches.audit.walk import Fault

from . import solving
from .models import Puzzle


def check(puzzle_ids: list[int]) -> Iterator[Fault]:
    for puzzle in Puzzle.objects.filter(pk__in=puzzle_ids):
        try:
            sound = solving.judge(puzzle, puzzle.solution[::2]).verdict == solving.SOLVED
        except (Refusal, RuleError, IndexError):
            sound = False
        if not sound:
            yield Fault(f"puzzle {puzzle.pk}", "its solution does not solve it")
