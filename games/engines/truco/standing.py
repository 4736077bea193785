"""Where a match of Truco stands: all that views and refusals read. `state.py` adds the actions."""

from dataclasses import dataclass, field

from ..contract import Outcome, State
from ..dealing import Dealt, Event
from .hand import Hand, Result
from .rules import TARGET, Rules
from .signals import SIGNALS_EACH


@dataclass(frozen=True, slots=True)
class Standing(State):
    rules: Rules
    key: bytes = field(repr=False)
    hand: Hand = field(repr=False)
    score: tuple[int, int] = (0, 0)
    last_hand: Result | None = field(default=None, repr=False)
    events: tuple[Event, ...] = ()
    dealt: tuple[Dealt, ...] = field(default=(), repr=False)
    """The cards that the last action dealt."""
    games: tuple[int, int] = (0, 0)
    """The games to twelve that each side has won."""

    @property
    def outcome(self) -> Outcome | None:
        # A won game's score stays only when there is no next one.
        if max(self.score) < TARGET:
            return None
        reason = "games" if self.rules.games_to_win > 1 else "points"
        return Outcome(self.rules.seats_of(self.score.index(max(self.score))), reason)

    @property
    def to_act(self) -> tuple[int, ...]:
        if self.outcome:
            return ()
        if self.hand.deciding is not None:
            return self.rules.seats_of(self.hand.deciding)
        if self.hand.offer:
            return self.rules.seats_of(1 - self.hand.offer.side)
        return (self.hand.turn,)

    def signals_left(self, seat: int) -> int:
        may_signal = self.rules.signals and not self.hand.blind and not self.outcome
        return (
            SIGNALS_EACH - self.hand.signals_by(seat) if may_signal and seat in range(self.rules.seats) else 0
        )

    def next_stake(self, seat: int) -> int | None:
        """What a raise by this seat would ask for, or None if its side may not raise."""
        hand = self.hand
        if max(self.score) >= self.rules.brink or hand.raised_by == seat % 2:
            return None
        return self.rules.stake_after(hand.offer.stake if hand.offer else hand.stake)
