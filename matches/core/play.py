"""The log, and all that follows from it alone. A new action and a reload take the same steps."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from games.engines import GAMES, Setup, State, begin
from matches.models import Source

RESIGN, ABORT, CLAIM_WIN = "resign", "abort", "claim:win"
OFFER_DRAW, ACCEPT_DRAW, DECLINE_DRAW = "offer:draw", "accept:draw", "decline:draw"
OFFER_TAKEBACK, ACCEPT_TAKEBACK, DECLINE_TAKEBACK = "offer:takeback", "accept:takeback", "decline:takeback"
OFFERS = (OFFER_DRAW, ACCEPT_DRAW, DECLINE_DRAW, OFFER_TAKEBACK, ACCEPT_TAKEBACK, DECLINE_TAKEBACK)
CONTROLS = frozenset({RESIGN, ABORT, CLAIM_WIN, *OFFERS})
CLAIM_TURN = "claim:turn"
"""Has the timer play a stalled turn. The log gets the timer's lines, and none for the claim."""
MISSES_ALLOWED = 3
LONGEST_ACTION = 200
GREATEST_SEQ = 2**31 - 1
MARK_EVERY = 50


class Line(NamedTuple):
    """An entry of the log. `seq` counts from 0, and `seen` is the seq that its sender saw."""

    seq: int
    seat: int
    action: str
    seen: int
    source: str
    at: float
    label: str = ""


@dataclass(frozen=True, slots=True)
class Play:
    setup: Setup
    first: State | None
    """None until a card game is dealt."""
    state: State | None
    misses: tuple[int, ...]
    """By seat, the turns in a row that the timer has played."""
    log: tuple[Line, ...] = ()
    moves: tuple[Line, ...] = ()
    """The engine actions in force: the log without its controls, and without what was taken back."""
    fresh_from: int = 0
    """A sender who saw a shorter log has missed a turn."""
    draw_offer: int | None = None
    takeback_offer: int | None = None
    agreed_draw: bool = False
    left: tuple[int, ...] = ()
    """Seats given up, in that order."""
    marks: tuple[State, ...] = ()
    """The state after every `MARK_EVERY` moves, so that going back never means starting from the first."""

    @classmethod
    def start(cls, setup: Setup, key: bytes | None = None) -> "Play":
        first = None if GAMES[setup.game].dealt and key is None else begin(setup, key)
        return cls(setup, first, first, (0,) * setup.seats)

    def after(self, line: Line) -> "Play":
        """Raises `IllegalAction` for an engine action. Controls are checked before they get here."""
        if line.action in CONTROLS:
            return replace(self._after_control(line), log=(*self.log, line._replace(label=line.action)))
        assert self.state is not None
        state = self.state.apply(line.seat, line.action)
        line = line._replace(label=self.state.label(line.action))
        log, moves = (*self.log, line), (*self.moves, line)
        marks = self.marks if len(moves) % MARK_EVERY else (*self.marks, state)
        if line.action in GAMES[self.setup.game].calls:
            return replace(self, state=state, log=log, moves=moves, marks=marks)
        misses = self._misses_after(line)
        gives_up = misses[line.seat] >= MISSES_ALLOWED and line.seat not in self.left and not state.outcome
        return replace(
            self,
            state=state,
            log=log,
            moves=moves,
            marks=marks,
            fresh_from=line.seq + 1,
            misses=misses,
            left=(*self.left, line.seat) if gives_up else self.left,
            # Moving declines the other side's offer, and keeps one's own standing.
            draw_offer=self.draw_offer if self.draw_offer == line.seat else None,
            takeback_offer=None,
        )

    def after_all(self, lines: Iterable[Line]) -> "Play":
        """`after` for each line, in time that grows only with their number.

        Each step is taken on a play with no past, which would otherwise be copied, and a takeback returns
        to a state that was kept.
        """
        log, moves, marks = list(self.log), list(self.moves), list(self.marks)
        play = replace(self, log=(), moves=(), marks=())
        before: dict[int, State | None] = {}
        for line in lines:
            if line.action == ACCEPT_TAKEBACK:
                kept = _last_move_of(play.takeback_offer, moves)
                del moves[kept:], marks[kept // MARK_EVERY :]
                play = play._back_to(before.get(kept) or self.state_at(kept), line)
                log.append(line._replace(label=line.action))
                continue
            if not GAMES[self.setup.game].dealt:  # no card is ever taken back
                before[len(moves)] = play.state
            play = play.after(line)
            log += play.log
            moves += play.moves
            if play.moves and play.state and not len(moves) % MARK_EVERY:
                marks.append(play.state)
            play = replace(play, log=(), moves=())
        return replace(play, log=tuple(log), moves=tuple(moves), marks=tuple(marks))

    def state_at(self, ply: int) -> State:
        """The state after so many of the moves in force."""
        state = self.marks[ply // MARK_EVERY - 1] if ply >= MARK_EVERY else self.first
        assert state is not None
        for move in self.moves[ply - ply % MARK_EVERY : ply]:
            state = state.apply(move.seat, move.action)
        return state

    def has_moved(self, seat: int) -> bool:
        return any(move.seat == seat for move in self.moves)

    def left_at(self, seat: int) -> int | None:
        """The seq of the line by which a seat was given up. A bot made its later moves."""
        if seat not in self.left:
            return None
        return next(
            line.seq for line in reversed(self.log) if line.seat == seat and line.source != Source.BOT
        )

    def _misses_after(self, line: Line) -> tuple[int, ...]:
        count = 0
        if line.source == Source.TIMER:
            # One missed turn may take several lines, as in draw and then pass. They share `seen`.
            count = self.misses[line.seat] + (line.seen == line.seq)
        return (*self.misses[: line.seat], count, *self.misses[line.seat + 1 :])

    def _after_control(self, line: Line) -> "Play":
        if line.action == RESIGN:
            return replace(self, left=(*self.left, line.seat))
        # Two offers that cross on the wire are an agreement.
        if line.action == ACCEPT_DRAW or (line.action == OFFER_DRAW and self.draw_offer is not None):
            return replace(self, draw_offer=None, agreed_draw=True)
        if line.action in (OFFER_DRAW, DECLINE_DRAW):
            return replace(self, draw_offer=line.seat if line.action == OFFER_DRAW else None)
        if line.action in (OFFER_TAKEBACK, DECLINE_TAKEBACK):
            return replace(self, takeback_offer=line.seat if line.action == OFFER_TAKEBACK else None)
        if line.action == ACCEPT_TAKEBACK:
            return self._taken_back(line)
        return self

    def _taken_back(self, line: Line) -> "Play":
        """Back to just before the last move of the seat that asked."""
        kept = _last_move_of(self.takeback_offer, self.moves)
        back = self._back_to(self.state_at(kept), line)
        return replace(back, moves=self.moves[:kept], marks=self.marks[: kept // MARK_EVERY])

    def _back_to(self, state: State, line: Line) -> "Play":
        return replace(self, state=state, fresh_from=line.seq + 1, draw_offer=None, takeback_offer=None)


def in_force(log: Iterable[Line]) -> list[Line]:
    """`Play.moves`, from the log alone and with no engine."""
    moves: list[Line] = []
    asker = None
    for line in log:
        if line.action not in CONTROLS:
            moves.append(line)
        elif line.action == OFFER_TAKEBACK:
            asker = line.seat
        elif line.action == ACCEPT_TAKEBACK:
            del moves[_last_move_of(asker, moves) :]
    return moves


def _last_move_of(seat: int | None, moves: Sequence[Line]) -> int:
    return next(index for index in reversed(range(len(moves))) if moves[index].seat == seat)
