"""Where a match of UNO stands: all that views and refusals read. `state.py` adds the actions."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ..contract import Outcome, State
from .calls import CALL_WINDOW
from .round import Round

TIME_TO_JUMP = 2.5


class Result(NamedTuple):
    """A finished round, as it stood at its end."""

    round: Round
    winner: int
    points: int


@dataclass(frozen=True, slots=True)
class Standing(State):
    round: Round = field(repr=False)
    score: tuple[int, ...]
    last_round: Result | None = field(default=None, repr=False)

    @property
    def outcome(self) -> Outcome | None:
        # A won round stays on the table only when there is no next one.
        if not self.round.over:
            return None
        return Outcome(self.round.places[:1], "points" if self.round.rules.target else "went_out")

    @property
    def to_act(self) -> tuple[int, ...]:
        return () if self.outcome else (self.round.turn,)

    @property
    def call_window(self) -> float:
        return 0.0 if self.round.exposed is None else CALL_WINDOW

    @property
    def bot_slowness(self) -> float:
        return TIME_TO_JUMP if self.round.open_to_jumps else 1.0
