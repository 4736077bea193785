"""Alpha-beta for damas, with a transposition table. It never stops in the middle of an exchange."""

from collections import defaultdict

from games.engines.draughts import DraughtsState, Move, Position, play
from games.engines.draughts.board import BOARD
from games.engines.draughts.endings import ENDING_LIMIT, QUIET_LIMIT, ending_count, is_quiet
from games.engines.draughts.moves import captures, longest_captures, quiet_moves

from ..deepening import DECIDED, INFINITY, WIN, Budget, Table
from .evaluation import evaluate

CUT_MARGIN = 60


class Search:
    def __init__(self, state: DraughtsState, house: bool, budget: Budget) -> None:
        self.root = state
        self.house = house
        self.budget = budget
        self.table: Table[Move] = Table()
        self.merit: defaultdict[Move, int] = defaultdict(int)
        """How often a move has refuted others: those are tried first."""
        self.seen = set(state.history)

    def value(self, move: Move, depth: int, alpha: int, beta: int) -> int:
        root = self.root
        quiet = root.quiet_plies + 1 if is_quiet(root.position, move) else 0
        return -self._search(play(root.position, move), depth - 1, -beta, -alpha, 1, quiet, root.ending_plies)

    def _search(
        self, position: Position, depth: int, alpha: int, beta: int, ply: int, quiet: int, ending: int | None
    ) -> int:
        self.budget.spend()
        if not position[position.turn]:
            return ply - WIN
        if position.kings:
            ending = None if self.house else ending_count(position, ending)
            if quiet >= QUIET_LIMIT or ending == ENDING_LIMIT:
                return self._counted_out(position, ply)
            if quiet and not self.house and position in self.seen:
                return 0

        moves = longest_captures(position)
        if not moves:
            # At the horizon, a side under threat gets one more move to answer it.
            if depth < 0 or (depth == 0 and not _threatened(position)):
                return self._estimate(position, quiet)
            moves = quiet_moves(position)
            if not moves:
                return ply - WIN
        if len(moves) == 1 and moves[0].captured:
            return -self._search(play(position, moves[0]), depth, -beta, -alpha, ply + 1, 0, ending)

        key = (position, quiet) if quiet and self.house else position
        moves.sort(key=self.merit.__getitem__, reverse=True)
        if known := self.table.get(key):
            known_depth, at_least, at_most, favourite = known
            if known_depth >= max(depth, 0) and (at_least >= beta or at_most <= alpha or at_least == at_most):
                return at_least if at_least >= beta else at_most
            moves.remove(favourite)
            moves.insert(0, favourite)

        # What a much shallower search finds far too good will hardly turn out bad.
        if depth >= 3 and beta - alpha == 1 and abs(beta) < DECIDED:
            bar = beta + CUT_MARGIN
            if self._search(position, depth // 3, bar - 1, bar, ply, quiet, _rewound(ending)) >= bar:
                return beta

        best, best_move, floor = -INFINITY, moves[0], alpha
        entered = position.kings and position not in self.seen
        if entered:
            self.seen.add(position)
        for index, move in enumerate(moves):
            child = play(position, move)
            count = quiet + 1 if position.kings and is_quiet(position, move) else 0
            if index:
                less = 2 if index >= 3 and depth >= 3 and not move.captured else 1
                score = -self._search(child, depth - less, -floor - 1, -floor, ply + 1, count, ending)
            if not index or (score > floor and (less > 1 or score < beta)):
                score = -self._search(child, depth - 1, -beta, -floor, ply + 1, count, ending)
            if score > best:
                best, best_move = score, move
                if score >= beta:
                    self.merit[move] += depth * depth + 1
                    break
                floor = max(floor, score)
        if entered:
            self.seen.remove(position)
        self.table.store(key, depth, best, alpha, beta, best_move)
        return best

    def _estimate(self, position: Position, quiet: int) -> int:
        score = evaluate(position, self.house)
        if not quiet:
            return score
        if self.house:
            # Each quiet ply brings the side with more pieces nearer to winning on the count.
            lead = _lead(position)
            return score + 15 * quiet * ((lead > 0) - (lead < 0))
        return score * (2 * QUIET_LIMIT - quiet) // (2 * QUIET_LIMIT)

    def _counted_out(self, position: Position, ply: int) -> int:
        if not (captures(position) or quiet_moves(position)):
            return ply - WIN
        lead = _lead(position) if self.house else 0
        return (WIN - ply) * ((lead > 0) - (lead < 0))


def _lead(position: Position) -> int:
    return position[position.turn].bit_count() - position[1 - position.turn].bit_count()


def _threatened(position: Position) -> bool:
    """Whether an adjacent piece could jump one of the side to move."""
    own, other = position[position.turn], position[1 - position.turn]
    empty = BOARD ^ own ^ other
    return bool(
        own
        & (
            other << 4 & empty >> 4
            | other << 5 & empty >> 5
            | other >> 4 & empty << 4
            | other >> 5 & empty << 5
        )
    )


def _rewound(ending: int | None) -> int | None:
    """The count to hand to a second search of the same position, which adds its ply again."""
    return ending - 1 if ending else None
