"""The quick legal list, labels and FEN against python-chess's own."""

import random

import chess
import pytest

from games.engines.chess.fen import write_fen
from games.engines.chess.moves import legal_actions
from games.engines.chess.state import ChessState

POSITIONS = {
    "start": chess.STARTING_FEN,
    "castling and pins": "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "en passant along a pinned rank": "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
    "promotions": "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
    "queens that share a file and a rank": "1k6/8/8/8/4Q2Q/8/8/K6Q w - - 0 1",
    "en passant at once": "4k3/8/8/2pPp3/8/8/8/4K3 w - e6 0 2",
}


@pytest.mark.parametrize("fen", POSITIONS.values(), ids=POSITIONS)
def test_random_games_agree_with_python_chess(fen):
    chance = random.Random(fen)
    for _ in range(12):
        board = chess.Board(fen)
        while board.ply() < 50:
            moves = list(board.legal_moves)
            assert sorted(legal_actions(board, house=False)) == sorted(move.uci() for move in moves)
            assert write_fen(board) == board.fen()
            state = ChessState(board.copy(stack=False), house=False)
            for move in chance.sample(moves, min(3, len(moves))) if board.ply() > 2 else moves:
                assert state.label(move.uci()) == board.san(move)
            if not moves:
                break
            board.push(chance.choice(moves))
