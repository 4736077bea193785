"""One moment of a game of chess."""

from functools import lru_cache

import chess

from ..boards import BLACK, WHITE, BoardState
from ..contract import IllegalAction, Outcome, View
from .fen import write_fen
from .moves import PositionKey, legal_actions, position_key, short_name
from .refusals import refusal

VERSION = 2
"""Version 1 judged a fallen flag by the material alone."""
FIFTY_MOVES = 100
CHOICES_FOLLOWED = 2
"""How many free choices of move a fallen flag is followed through. Forced moves are not counted."""


class ChessState(BoardState):
    """It owns its board, which has no move stack and is never pushed to: threads may share a state."""

    __slots__ = ("_board", "_check", "_history", "_house", "_version", "_view")

    def __init__(
        self, board: chess.Board, house: bool, earlier: tuple[PositionKey, ...] = (), version: int = VERSION
    ) -> None:
        self._version = version
        self._board = board
        self._house = house
        self._history = (*earlier, position_key(board))
        self._check: bool | None = None
        self._view: View | None = None
        self._turn = WHITE if board.turn == chess.WHITE else BLACK
        self._actions = legal_actions(board, house)
        self._outcome = self._judge()

    def view(self, seat: int | None) -> View:
        if self._view is None:
            board = self._board
            king = board.king(board.turn) if self._in_check() else None
            check = None if king is None else chess.square_name(king)
            self._view = {"fen": write_fen(board), "turn": self._turn, "check": check}
        return dict(self._view)

    def label(self, action: str) -> str:
        after = _following(self, action)
        sign = "" if not after._in_check() else "+" if after._actions else "#"
        return short_name(self._board, action, self._actions) + sign

    def _in_check(self) -> bool:
        if self._check is None:
            self._check = self._board.is_check()
        return self._check

    def flag_outcome(self, seat: int) -> Outcome:
        if self._could_win(1 - seat, CHOICES_FOLLOWED):
            return super().flag_outcome(seat)
        return Outcome((), "timeout")

    def _could_win(self, seat: int, choices: int) -> bool:
        """Whether any series of legal moves might end in that seat's win (FIDE 6.9). In doubt, one might."""
        if self._board.has_insufficient_material(chess.WHITE if seat == WHITE else chess.BLACK):
            return False
        if self._version < 2:
            return True
        if self._outcome:
            return seat in self._outcome.winners
        choices -= len(self._actions) > 1
        return choices < 0 or any(self._after(action)._could_win(seat, choices) for action in self._actions)

    def _after(self, action: str) -> "ChessState":
        return _following(self, action)

    def _play(self, action: str) -> "ChessState":
        board = self._board.copy(stack=False)
        board.push(_move(action))
        board.clear_stack()
        # Nothing from before a capture or a pawn move can come back.
        return ChessState(board, self._house, self._history if board.halfmove_clock else (), self._version)

    def _refusal(self, action: object) -> IllegalAction:
        return refusal(self._board, self._house, action)

    def _judge(self) -> Outcome | None:
        board = self._board
        if not self._actions:
            return Outcome((1 - self._turn,), "checkmate") if board.is_check() else Outcome((), "stalemate")
        if board.is_insufficient_material():
            return Outcome((), "insufficient_material")
        if self._history.count(self._history[-1]) >= 3:
            return Outcome((), "repetition")
        if board.halfmove_clock >= FIFTY_MOVES:
            return Outcome((), "fifty_moves")
        return None


_move = lru_cache(maxsize=4096)(chess.Move.from_uci)
_following = lru_cache(maxsize=4)(ChessState._play)
"""A move's label asks for the state that playing it has just made."""
