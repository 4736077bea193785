"""Times the damas move generator: python -m benchmarks.perft [--depth N] [--rival]

With --rival it times whichever of py-draughts and pydraughts is installed as well. Both import as
`draughts`, so each needs an environment of its own.
"""

import argparse
import time
from collections.abc import Callable
from typing import Any

from games.engines.draughts import START, Position, legal_moves, play, read_fen


def ours(position: Position, depth: int) -> int:
    moves = legal_moves(position)
    return len(moves) if depth == 1 else sum(ours(play(position, move), depth - 1) for move in moves)


def rival(board: Any, depth: int) -> int:
    moves = board.legal_moves() if callable(type(board).legal_moves) else board.legal_moves
    if depth == 1:
        return len(moves)
    leaves = 0
    for move in moves:
        board.push(move)
        leaves += rival(board, depth - 1)
        board.pop()
    return leaves


def report(name: str, count: Callable[[Any, int], int], start: Any, depth: int) -> None:
    """The best of three, in CPU time."""
    times = []
    for _ in range(3):
        began = time.process_time()
        leaves = count(start, depth)
        times.append(time.process_time() - began)
    print(
        f"{name}: {leaves} leaves at depth {depth} in {min(times):.4f} s, {leaves / min(times):,.0f} a second"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--depth", type=int, default=6, choices=range(3, 11))
    parser.add_argument("--rival", action="store_true")
    arguments = parser.parse_args()
    report("Mesa Aberta", ours, read_fen(START), arguments.depth)
    if arguments.rival:
        import draughts

        if hasattr(draughts, "BrazilianBoard"):
            report("py-draughts", rival, draughts.BrazilianBoard(), arguments.depth)
        else:
            report("pydraughts", rival, draughts.Board("brazilian"), arguments.depth)


if __name__ == "__main__":
    main()
