"""What chess and damas share: two seats taking turns, every piece in sight, and the touch-move option."""

from abc import abstractmethod
from typing import Self

from .contract import TURN_REFUSALS, IllegalAction, Option, Outcome, State, gettext_noop

WHITE, BLACK = 0, 1

TOUCH_MOVE = Option(
    label=gettext_noop("Touch-move"),
    help=gettext_noop("A piece you pick up must be moved, if it can be. No takebacks and no premoves."),
    choices={False: gettext_noop("Off"), True: gettext_noop("On")},
)


class BoardState(State):
    """A subclass works out the turn, the actions and the outcome once, when the state is made."""

    __slots__ = ("_actions", "_outcome", "_turn")
    _actions: tuple[str, ...]
    _outcome: Outcome | None
    _turn: int

    @property
    def to_act(self) -> tuple[int, ...]:
        return () if self._outcome else (self._turn,)

    @property
    def outcome(self) -> Outcome | None:
        return self._outcome

    def legal(self, seat: int) -> tuple[str, ...]:
        return self._actions if seat == self._turn and not self._outcome else ()

    def apply(self, seat: int, action: str) -> Self:
        if seat not in self.to_act:
            code = "game_over" if self._outcome else "not_your_turn"
            raise IllegalAction(code, TURN_REFUSALS[code])
        if action not in self._actions:
            raise self._refusal(action)
        return self._after(action)

    @abstractmethod
    def _after(self, action: str) -> Self:
        """The state after an action known to be legal."""

    @abstractmethod
    def _refusal(self, action: object) -> IllegalAction:
        """Why the side to move may not do that."""
