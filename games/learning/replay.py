"""Plays a learner's actions through a step. Each request brings all the actions so far."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from django.utils.translation import gettext

from games.engines import GAMES, IllegalAction

from .contract import Step, Task


class Attempt:
    """The step as far as the actions were right, as the learner's seat sees it."""

    def __init__(self, step: Step, actions: Sequence[str] = ()) -> None:
        self.step = step
        self.setup = step.scene.setup
        self.state = step.scene.state()
        self.frames = [self._frame(None)]
        self.accepted = 0
        self.correction: str | None = None
        self._script(step.opening)
        for action in actions:
            self.correction = self._objection(action)
            if self.correction:
                break
            replies = step.tasks[self.accepted].replies
            self.accepted += 1
            self._apply(step.seat, action)
            self._script(replies)

    @property
    def task(self) -> Task | None:
        """What is asked for now; None once the step is solved."""
        return self.step.tasks[self.accepted] if self.accepted < len(self.step.tasks) else None

    def as_json(self) -> dict[str, Any]:
        task = self.task
        legal = self.state.legal(self.step.seat) if task else ()
        return {
            "game": self.setup.game,
            "rules": self.setup.rules,
            "options": dict(self.setup.options),
            "seats": self.setup.seats,
            "you": self.step.seat,
            "frames": self.frames,
            "legal": list(legal),
            "accepted": self.accepted,
            "correction": self.correction,
            "solved": task is None,
            "goal": gettext(task.goal) if task else None,
            "stars": task.stars.split() if task else [],
            "hint": task.hint(legal) if task else None,
        }

    def _objection(self, action: str) -> str | None:
        if self.task is None:
            return gettext("This step is already done.")
        try:
            self.state.apply(self.step.seat, action)
        except IllegalAction as refusal:
            return gettext(refusal.message) % refusal.params
        if self.task.is_met_by(action):
            return None
        if word := self.task.word_for(action):
            return gettext(word)
        return gettext("That is allowed, but it is not the goal here. Try again.")

    def _script(self, actions: str) -> None:
        for action in actions.split():
            self._apply(self.state.to_act[0], action)

    def _apply(self, seat: int, action: str) -> None:
        shown = action if seat == self.step.seat else GAMES[self.setup.game].conceal(action)
        last = {"seq": len(self.frames) - 1, "seat": seat, "action": shown, "label": self.state.label(action)}
        self.state = self.state.apply(seat, action)
        self.frames.append(self._frame(last))

    def _frame(self, last: dict[str, Any] | None) -> dict[str, Any]:
        state = self.state
        outcome = asdict(state.outcome) if state.outcome else None
        return {"view": state.view(self.step.seat), "to_act": state.to_act, "last": last, "outcome": outcome}
