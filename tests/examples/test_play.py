import re
import subprocess
import sys
from pathlib import Path

import pytest

from games.engines import GAMES
from tests.support.browser import PASSWORD
from tests.support.clients import Client
from tests.support.server import Server

EXAMPLE = Path(__file__).parents[2] / "examples/play.py"


def start(server, name, game):
    command = [sys.executable, "-I", "-S", EXAMPLE, server.url, name, PASSWORD, game]  # -S: no packages
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def test_it_is_under_sixty_lines():
    assert len(EXAMPLE.read_text().splitlines()) < 60


@pytest.mark.slow
def test_it_plays_every_game_to_the_end():
    with Server(env={"MESA_BOT_PACE": "0", "MESA_STOCKFISH": "off"}) as server:
        for game, program in [(game, start(server, f"for-{game}", game)) for game in GAMES]:
            output = program.communicate(timeout=600)[0]
            assert program.returncode == 0, output
            match = Client(server).get(f"matches/{re.search(r'/m/(.+)/', output)[1]}/")
            assert (match["game"], match["status"]) == (game, "finished")
            assert output.endswith(f"({match['outcome']['reason']})\n")

        again = start(server, "for-chess", "poker")
        assert "no game called “poker”" in again.communicate()[0]
