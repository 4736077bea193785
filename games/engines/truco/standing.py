"""Where a match of Truco stands: all that views and refusals read. `state.py` adds the actions."""

from dataclasses import dataclass, field

from ..contract import Outcome, State
from ..dealing import Dealt, Event
from .hand import Hand, Result
from .rules import TARGET, Rules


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

    @property
    def outcome(self) -> Outcome | None:
        if max(self.score) < TARGET:
            return None
        return Outcome(self.rules.seats_of(self.score.index(max(self.score))), "points")

    @property
    def to_act(self) -> tuple[int, ...]:
        if self.outcome:
            return ()
        if self.hand.deciding is not None:
            return self.rules.seats_of(self.hand.deciding)
        if self.hand.offer:
            return self.rules.seats_of(1 - self.hand.offer.side)
        return (self.hand.turn,)

    def next_stake(self, seat: int) -> int | None:
        """What a raise by this seat would ask for, or None if its side may not raise."""
        hand = self.hand
        if max(self.score) >= self.rules.brink or hand.raised_by == seat % 2:
            return None
        return self.rules.stake_after(hand.offer.stake if hand.offer else hand.stake)
