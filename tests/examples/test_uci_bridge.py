import shutil
import subprocess
import sys
import time
from pathlib import Path

import chess
import pytest

from tests.support.browser import PASSWORD
from tests.support.clients import Client

BRIDGE = Path(__file__).parents[2] / "examples/uci_bridge.py"
STOCKFISH = shutil.which("stockfish") or shutil.which("stockfish", path="/usr/games")

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not STOCKFISH, reason="Stockfish is not installed")]


def once(fetch, holds):
    deadline = time.monotonic() + 90
    while not holds(found := fetch()):
        assert time.monotonic() < deadline, found
        time.sleep(0.1)
    return found


def test_stockfish_comes_online_declines_damas_and_mates_in_a_rated_game(server):
    command = [sys.executable, BRIDGE, server.url, "peixão", PASSWORD, STOCKFISH]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bridge:
        try:
            assert bridge.stdout.readline() == "Online\n"
            person = Client.registered(server, "desafiante")
            once(lambda: person.get("programs/")["results"], lambda rows: "peixão" in str(rows))
            damas = person.post("matches/", {"game": "draughts", "opponent": "peixão"})["id"]
            assert f"/m/{damas}/" in (line := bridge.stdout.readline()) and "declined" in line

            clock = {"kind": "fischer", "base": 180, "increment": 2}
            terms = {"game": "chess", "opponent": "peixão", "clock": clock, "rated": True}
            match = play_badly(person, f"matches/{person.post('matches/', terms)['id']}/")
            assert match["outcome"] == {"winners": [1 - match["you"]], "reason": "checkmate"}
            assert [each["program"] for each in match["players"]] == [seat != match["you"] for seat in (0, 1)]
            assert "peixão" in str(person.get("leaderboards/chess/live/?programs=yes"))
            assert "peixão" not in str(person.get("leaderboards/chess/live/"))
        finally:
            bridge.terminate()


def play_badly(person, route):
    while True:
        match = once(lambda: person.get(route), lambda now: now["legal"] or now["outcome"])
        if match["outcome"]:
            return match
        person.post(f"{route}actions/", {"seq": match["seq"], "action": recklessly(match)})


def recklessly(match):
    """A move that allows mate, or else one that walks the king out."""
    board = chess.Board(match["view"]["fen"])

    def folly(action):
        after = board.copy()
        after.push_uci(action)
        mated = any(after.san(reply).endswith("#") for reply in after.legal_moves)
        rank = chess.square_rank(after.king(board.turn))
        return mated, rank if board.turn else 7 - rank, action[:2] in ("e2", "e7")

    return max(match["legal"], key=folly)
