import json
import os
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command


def test_it_prints_a_game_a_line(tmp_path, capsys):
    file = tmp_path / "games.txt"
    file.write_bytes('[White "João"]\r\n1. e4 1-0\r\n\r\n1. c3-d4 *'.encode("cp1252"))
    call_command("read_games", file)
    chess, damas = map(json.loads, capsys.readouterr().out.splitlines())
    assert chess == {
        "game": "chess",
        "rules": "standard",
        "tags": {"White": "João"},
        "position": None,
        "actions": ["e2e4"],
        "fen": "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1",
        "result": "1-0",
    }
    assert (damas["game"], damas["actions"]) == ("draughts", ["c3-d4"])


def test_a_bad_game_is_named_and_left_out_and_the_command_fails(tmp_path, capsys):
    file = tmp_path / "games.pgn"
    file.write_text("1. e4 e4 *\n1. d4 *")
    with pytest.raises(CommandError, match="1 of 2 games"):
        call_command("read_games", file)
    printed = capsys.readouterr()
    assert json.loads(printed.out)["actions"] == ["d2d4"]
    assert printed.err == "Game 1, move 1... e4: This move is not legal.\n"


def test_a_missing_file_gets_a_sentence(tmp_path):
    with pytest.raises(CommandError, match=r"Cannot open .*No such file"):
        call_command("read_games", tmp_path / "nothing.pgn")


@pytest.mark.slow
def test_it_stops_quietly_when_its_reader_does(tmp_path):
    file = tmp_path / "games.pgn"
    file.write_text("1. e4 *\n" * 2000)
    command = [sys.executable, "manage.py", "read_games", file]
    environment = {**os.environ, "MESA_DATA_DIR": str(tmp_path), "DJANGO_SETTINGS_MODULE": "config.settings"}
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, env=environment
    ) as reading:
        assert json.loads(reading.stdout.readline())["actions"] == ["e2e4"]
        reading.stdout.close()
        assert (reading.stderr.read(), reading.wait()) == (b"", 0)
