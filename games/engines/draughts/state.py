"""One moment of a game of damas."""

from ..boards import BLACK, WHITE, BoardState
from ..contract import IllegalAction, Outcome, View
from .board import Position
from .endings import ENDING_LIMIT, QUIET_LIMIT, ending_count, is_quiet
from .fen import write_fen
from .moves import Move, legal_moves, play
from .refusals import refusal


class DraughtsState(BoardState):
    __slots__ = ("_ending_plies", "_history", "_house", "_moves")

    def __init__(
        self,
        position: Position,
        house: bool,
        earlier: tuple[Position, ...] = (),
        ending_before: int | None = None,
    ) -> None:
        self._house = house
        self._history = (*earlier, position)
        self._ending_plies = None if house else ending_count(position, ending_before)
        self._moves = tuple(legal_moves(position))
        self._turn = position.turn
        self._actions = tuple([move.action for move in self._moves])
        self._outcome = self._judge()

    @property
    def position(self) -> Position:
        return self._history[-1]

    @property
    def history(self) -> tuple[Position, ...]:
        """The positions since the last capture or man's move, this one included."""
        return self._history

    @property
    def moves(self) -> tuple[Move, ...]:
        """The legal actions, each with its path and the squares that it captures."""
        return () if self._outcome else self._moves

    @property
    def quiet_plies(self) -> int:
        return len(self._history) - 1

    @property
    def ending_plies(self) -> int | None:
        """Plies played in a five-move ending, or None outside one."""
        return self._ending_plies

    def view(self, seat: int | None) -> View:
        return {
            "fen": write_fen(self.position),
            "turn": self._turn,
            "must_capture": bool(self.moves and self.moves[0].captured),
            "quiet_plies": self.quiet_plies,
            "quiet_limit": QUIET_LIMIT,
            "ending_plies": self._ending_plies,
            "ending_limit": ENDING_LIMIT,
        }

    def _after(self, action: str) -> "DraughtsState":
        move = self._moves[self._actions.index(action)]
        earlier = self._history if is_quiet(self.position, move) else ()
        return DraughtsState(play(self.position, move), self._house, earlier, self._ending_plies)

    def _refusal(self, action: object) -> IllegalAction:
        return refusal(self.position, action)

    def _judge(self) -> Outcome | None:
        white, black, _, turn = self.position
        if not (white and black):
            return Outcome((WHITE if white else BLACK,), "no_pieces")
        if not self._moves:
            return Outcome((1 - turn,), "no_moves")
        if self.quiet_plies >= QUIET_LIMIT:
            lead = white.bit_count() - black.bit_count()
            if self._house and lead:
                return Outcome((WHITE if lead > 0 else BLACK,), "more_pieces")
            return Outcome((), "quiet_moves")
        if not self._house and self._history.count(self.position) >= 3:
            return Outcome((), "repetition")
        if self._ending_plies == ENDING_LIMIT:
            return Outcome((), "five_move_ending")
        return None
