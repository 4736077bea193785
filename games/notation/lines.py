"""Chess and damas boards for reading, writing and reviewing."""

import chess

from games.engines import draughts
from games.engines.chess import START, ChessState
from games.engines.chess import fen as chess_fen
from games.engines.chess import moves as chess_moves
from games.engines.chess import refusals as chess_refusals
from games.engines.contract import IllegalAction, Outcome, View, gettext_noop
from games.engines.draughts import refusals as draughts_refusals

from .contract import Line

PASS = "0000"
"""UCI's null move. Databases put one where a scoresheet could not be read."""


class ChessLine(Line):
    def __init__(self, rules: str, position: str | None) -> None:
        self.board = chess_fen.read_fen(position or START)
        self._house = rules == "house"

    @property
    def fen(self) -> str:
        return self.board.fen()

    @property
    def turn(self) -> int:
        return 0 if self.board.turn == chess.WHITE else 1

    @property
    def move_number(self) -> int:
        return self.board.fullmove_number

    def legal(self) -> list[str]:
        return [move.uci() for move in chess_moves.legal_moves(self.board, self._house)]

    def play(self, action: str) -> None:
        self.board.push(self._move(action))
        self.board.clear_stack()

    def label(self, action: str) -> str:
        move = self._move(action)
        return self._state().label(action) if self._house and move else self.board.san(move)

    def view(self) -> View:
        return self._state().view(None)

    def outcome(self) -> Outcome | None:
        return None if self.legal() else self._state().outcome

    def _state(self) -> ChessState:
        return ChessState(self.board.copy(stack=False), self._house)

    def _move(self, action: str) -> chess.Move:
        if action == PASS:
            if self.board.is_check():
                raise IllegalAction("king_in_check", gettext_noop("Your king would be in check."))
            return chess.Move.null()
        if chess_refusals.UCI.fullmatch(action):
            move = chess.Move.from_uci(action)
            unavailable = (
                self._house and move.promotion and not chess_moves.has_lost(self.board, move.promotion)
            )
            if not unavailable and move in self.board.generate_legal_moves(
                chess.BB_SQUARES[move.from_square]
            ):
                return move
        raise chess_refusals.refusal(self.board, self._house, action)


class DraughtsLine(Line):
    def __init__(self, rules: str, position: str | None) -> None:
        self.position = draughts.read_fen(position or draughts.START)
        self.moves = draughts.legal_moves(self.position)
        self._plies = self.position.turn

    @property
    def fen(self) -> str:
        return draughts.write_fen(self.position)

    @property
    def turn(self) -> int:
        return self.position.turn

    @property
    def move_number(self) -> int:
        return self._plies // 2 + 1

    def legal(self) -> list[str]:
        return [move.action for move in self.moves]

    def play(self, action: str) -> None:
        self.position = draughts.play(self.position, self._move(action))
        self.moves = draughts.legal_moves(self.position)
        self._plies += 1

    def label(self, action: str) -> str:
        return self._move(action).action

    def view(self) -> View:
        return self._state().view(None)

    def outcome(self) -> Outcome | None:
        return self._state().outcome

    def _state(self) -> draughts.DraughtsState:
        # The rule sets move alike, and the house's starts no ending count.
        return draughts.DraughtsState(self.position, house=True)

    def _move(self, action: str) -> draughts.Move:
        for move in self.moves:
            if move.action == action:
                return move
        raise draughts_refusals.refusal(self.position, action)
