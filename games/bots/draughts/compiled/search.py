"""The compiled search, with the same face as the plain one. Importing this loads Numba, and may compile."""

import math
import threading
import weakref
from functools import cache

import numpy as np

from games.engines.draughts import DraughtsState, Move, Position, play
from games.engines.draughts.board import BOARD
from games.engines.draughts.endings import ending_count, is_quiet

from ...deepening import INFINITY, Budget, Spent
from . import alphabeta, compiled_mark, tables_file
from .alphabeta import HAS_TABLES, HOUSE, LIMIT, NODES, PLAIN, PRESSING, ROOT, SLOTS, TABLE
from .endings import MOST_PIECES, OUTSIDE
from .evaluation import WEIGHTS, packed, read_weights
from .jit import ByteArray, WordArray
from .moves import TAKEN, TARGET

MOST_SLOTS = 1 << 20
NO_TABLES = np.zeros(1, np.int8)
# A search this short is over before a timer could be set for it.
UNTIMED_NODES = 20_000


class Search:
    def __init__(
        self,
        state: DraughtsState,
        house: bool,
        budget: Budget,
        *,
        pressing: bool = False,
        endings: bool = True,
        plain: bool = False,
        weights: np.ndarray | None = None,
    ) -> None:
        """The tables know only the Brazilian rules.

        `plain` is for measuring and tuning: material and advancement alone, and no tables.
        """
        self.root, self.house, self.budget = state, house, budget
        self.tables = ByteArray(tables() if endings and not (house or plain) else NO_TABLES)
        slots = min(MOST_SLOTS, 1 << max(8, (budget.nodes // 8).bit_length()))
        memory = self.memory = WordArray(np.zeros(TABLE + 2 * slots, np.int64))
        memory[:WEIGHTS] = _weights() if weights is None else weights
        memory[HOUSE], memory[PLAIN], memory[PRESSING] = house, plain, pressing
        memory[HAS_TABLES], memory[SLOTS] = self.tables is not NO_TABLES, slots
        for back, position in enumerate(reversed(state.history)):
            memory[ROOT - back] = alphabeta.position_key(*for_the_mover(position))
        self._after = {move: self._child(move) for move in state.moves}
        self._alarm: threading.Timer | None = None

    def value(self, move: Move, depth: int, alpha: int, beta: int) -> int:
        """The move's score, if it is between the bounds. It raises `Spent` when the budget runs out."""
        memory, budget = self.memory, self.budget
        position, counts = self._after[move]
        memory[NODES], memory[LIMIT] = 0, budget.nodes
        if budget.spent > UNTIMED_NODES and budget.deadline < math.inf:
            self._set_alarm()
            if budget.seconds <= 0:
                raise Spent
        score = -alphabeta.search(memory, self.tables, *position, depth - 1, -beta, -alpha, *counts)
        nodes = int(memory[NODES])
        budget.nodes -= nodes
        budget.spent += nodes
        if nodes > memory[LIMIT]:
            raise Spent
        return score

    def line(self, move: Move, longest: int) -> list[str]:
        """The move, and the best play after it as far as the search remembers."""
        state, actions = self.root, list[str]()
        following: Move | None = move
        while following and len(actions) < longest:
            actions.append(following.action)
            state = state.apply(state.position.turn, following.action)
            following = self._best_known(state) if state.moves else None
        return actions

    def _set_alarm(self) -> None:
        """Compiled code reads no clock, so a thread stops it at the deadline."""
        if self._alarm is None:
            self._alarm = threading.Timer(self.budget.seconds, self.memory.__setitem__, (LIMIT, -1))
            self._alarm.daemon = True
            self._alarm.start()
            weakref.finalize(self, self._alarm.cancel)

    def _best_known(self, state: DraughtsState) -> Move | None:
        if len(state.moves) == 1:
            return state.moves[0]
        own, other, kings = for_the_mover(state.position)
        ending = OUTSIDE if state.ending_plies is None else state.ending_plies
        if (own | other).bit_count() > MOST_PIECES or self.tables is NO_TABLES:
            word = alphabeta.favourite_move(self.memory, own, other, kings, state.quiet_plies, ending)
            known = next((move for move in state.moves if as_word(move, state.position.turn) == word), None)
            if known or not state.moves[0].captured:
                return known
        # The tables, and captures beyond the horizon, leave no move behind, but are quick to search again.
        glance = Search(state, self.house, Budget(UNTIMED_NODES, math.inf))
        try:
            return max(state.moves, key=lambda move: glance.value(move, 1, -INFINITY, INFINITY))
        except Spent:
            return None

    def _child(self, move: Move) -> tuple[tuple[int, int, int], tuple[int, int]]:
        root = self.root
        position = play(root.position, move)
        ending = None if self.house else ending_count(position, root.ending_plies)
        quiet = root.quiet_plies + 1 if is_quiet(root.position, move) else 0
        return for_the_mover(position), (quiet, OUTSIDE if ending is None else ending)


def for_the_mover(position: Position) -> tuple[int, int, int]:
    white, black, kings, turn = position
    return (_turned(black), _turned(white), _turned(kings)) if turn else (white, black, kings)


def as_word(move: Move, turn: int) -> int:
    origin, target, taken = map(_turned, move[:3]) if turn else move[:3]
    return origin.bit_length() - 1 | target.bit_length() - 1 << TARGET | taken << TAKEN


def tables() -> np.ndarray:
    """The endgame tables, from the moment that they have been built. Processes share their memory."""
    return _mapped(str(tables_file())) if tables_file().exists() else NO_TABLES


def _turned(squares: int) -> int:
    return int(f"{squares:0{BOARD.bit_length()}b}"[::-1], 2)


@cache
def _mapped(path: str) -> np.ndarray:
    return np.asarray(np.load(path, mmap_mode="c"))


@cache
def _weights() -> np.ndarray:
    return packed(read_weights())


compiled_mark().touch()
