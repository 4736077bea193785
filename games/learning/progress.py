"""How far each player has come in the lessons."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from .lessons import LESSONS
from .models import SolvedStep


@dataclass(frozen=True, slots=True)
class Progress:
    """One player in one lesson."""

    game: str
    solved: dict[str, datetime]
    """By step."""

    @property
    def steps(self) -> int:
        return len(LESSONS[self.game].steps)

    @property
    def next_step(self) -> str | None:
        return next((step.key for step in LESSONS[self.game].steps if step.key not in self.solved), None)

    @property
    def finished_at(self) -> datetime | None:
        return None if self.next_step else max(self.solved.values())


def record(user_id: int, game: str, step: str) -> None:
    SolvedStep.objects.get_or_create(user_id=user_id, game=game, step=step)


def of(user_id: int | None) -> dict[str, Progress]:
    """By game. A visitor has solved nothing."""
    return of_many([user_id])[user_id] if user_id else _untouched()


def of_many(user_ids: Collection[int]) -> dict[int, dict[str, Progress]]:
    """By user and game, in one query."""
    found = {user_id: _untouched() for user_id in user_ids}
    rows = SolvedStep.objects.filter(user__in=user_ids, game__in=LESSONS)
    for user_id, game, step, solved_at in rows.values_list("user", "game", "step", "solved_at"):
        if LESSONS[game].step(step):
            found[user_id][game].solved[step] = solved_at
    return found


def _untouched() -> dict[str, Progress]:
    return {game: Progress(game, {}) for game in LESSONS}
