"""Alpha-beta for chess, with a transposition table, and captures followed until the position is quiet."""

from collections import defaultdict
from collections.abc import Iterator

import chess

from games.engines.chess.moves import has_lost, legal_moves, position_key
from games.engines.chess.state import FIFTY_MOVES

from ..deepening import DECIDED, INFINITY, WIN, Budget, Table
from .evaluation import WORTH, evaluate

# More than a quiet move is likely to change the evaluation by.
MARGIN = 150


class Search:
    """It plays on the board that it is given, and may leave it anywhere."""

    def __init__(self, board: chess.Board, house: bool, budget: Budget) -> None:
        self.board = board
        self.house = house
        self.budget = budget
        self.table: Table[chess.Move] = Table()
        self.merit: defaultdict[tuple[int, int], int] = defaultdict(int)
        """How often a quiet move has refuted others: those are tried first."""
        past = board.copy(stack=board.halfmove_clock)
        self.seen = {position_key(past)}
        while past.move_stack:
            past.pop()
            self.seen.add(position_key(past))

    def value(self, move: chess.Move, depth: int, alpha: int, beta: int, ply: int = 0) -> int:
        self.board.push(move)
        score = -self._search(depth - 1, -beta, -alpha, ply + 1)
        self.board.pop()
        return score

    def _search(self, depth: int, alpha: int, beta: int, ply: int) -> int:
        self.budget.spend()
        board = self.board
        key = position_key(board)
        if key in self.seen:
            return 0
        in_check = board.is_check()
        if board.halfmove_clock >= FIFTY_MOVES:
            return ply - WIN if in_check and not legal_moves(board, self.house) else 0
        if depth <= 0 and not in_check:
            return self._settle(alpha, beta, ply)

        favourite = None
        if known := self.table.get(key):
            known_depth, at_least, at_most, favourite = known
            if known_depth >= max(depth, 0) and (at_least >= beta or at_most <= alpha or at_least == at_most):
                return at_least if at_least >= beta else at_most
        if not in_check and beta - alpha == 1 and self._is_far_ahead(depth, beta, ply):
            return beta

        best, best_move, floor = -INFINITY, None, alpha
        depth += in_check and depth > 0
        self.seen.add(key)
        for index, move in enumerate(self._ordered(favourite)):
            quiet = not (move.promotion or board.is_capture(move))
            if index:
                less = int(quiet and index >= 4 and depth >= 2 and not in_check)
                score = self.value(move, depth - less, floor, floor + 1, ply)
            if not index or (score > floor and (less or score < beta)):
                score = self.value(move, depth, floor, beta, ply)
            if score > best:
                best, best_move = score, move
                if score >= beta:
                    self.merit[move.from_square, move.to_square] += quiet * depth * depth
                    break
                floor = max(floor, score)
        self.seen.remove(key)
        if best_move is None:
            return ply - WIN if in_check else 0
        self.table.store(key, depth, best, alpha, beta, best_move)
        return best

    def _settle(self, alpha: int, beta: int, ply: int) -> int:
        """Quiescence: the side to move takes the position as it stands, or captures."""
        board = self.board
        if not self._has_pieces() and not any(board.generate_legal_moves()):
            return 0
        standing = best = evaluate(board)
        if best >= beta:
            return best
        for move in self._forcing():
            gain = self._gain(move)
            if standing + gain + MARGIN <= alpha:
                best = max(best, standing + gain + MARGIN)
            elif gain >= self._worth(move.from_square) - 20 or not self._is_defended(move):
                best = max(best, self.value(move, 0, max(alpha, best), beta, ply))
                if best >= beta:
                    break
        return best

    def _is_far_ahead(self, depth: int, beta: int, ply: int) -> bool:
        """Whether even passing would reach beta. Not tried with only pawns, when having to move hurts."""
        if abs(beta) > DECIDED or not self._has_pieces():
            return False
        surplus = evaluate(self.board) - beta
        if depth <= 2:
            return surplus >= MARGIN * depth
        return surplus >= 0 and self.value(chess.Move.null(), depth - 2, beta - 1, beta, ply) >= beta

    def _ordered(self, favourite: chess.Move | None) -> Iterator[chess.Move]:
        """In stages, since the first few moves often settle it."""
        if favourite:
            yield favourite
        forcing = self._forcing()
        yield from (move for move in forcing if move != favourite)
        rest = [
            move for move in legal_moves(self.board, self.house) if move not in forcing and move != favourite
        ]
        yield from sorted(rest, key=lambda move: -self.merit[move.from_square, move.to_square])

    def _forcing(self) -> list[chess.Move]:
        """Captures and promotions: the biggest gain first, by the smallest piece."""
        board = self.board
        moves = list(board.generate_legal_moves(to_mask=board.occupied_co[not board.turn]))
        if (
            runners := board.pawns
            & board.occupied_co[board.turn]
            & (chess.BB_RANK_7 if board.turn else chess.BB_RANK_2)
        ):
            moves += board.generate_legal_moves(runners, ~board.occupied & chess.BB_BACKRANKS)
            moves = [
                move
                for move in moves
                if not self.house or not move.promotion or has_lost(board, move.promotion)
            ]
        return sorted(moves, key=lambda move: self._worth(move.from_square) - 16 * self._gain(move))

    def _gain(self, move: chess.Move) -> int:
        return self._worth(move.to_square) + (WORTH[move.promotion] if move.promotion else 0)

    def _worth(self, square: int) -> int:
        piece = self.board.piece_type_at(square)
        return WORTH[piece] if piece else 0

    def _is_defended(self, move: chess.Move) -> bool:
        return self.board.is_attacked_by(not self.board.turn, move.to_square)

    def _has_pieces(self) -> bool:
        board = self.board
        return bool(board.occupied_co[board.turn] & ~board.pawns & ~board.kings)
