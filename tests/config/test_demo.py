import os
import subprocess

import pytest
from django.core.exceptions import ImproperlyConfigured

from config import demo
from games.engines import GAMES
from tests.support.clients import Client
from tests.support.server import MANAGE, Server, clean_environment


@pytest.mark.slow
def test_it_fills_its_own_folder_and_leaves_the_real_site_alone(tmp_path):
    real = clean_environment(MESA_DATA_DIR=str(tmp_path / "real"), DATABASE_URL="refused, if it were read")
    done = subprocess.run(
        [*MANAGE, "demo", "--matches", "1"], env=real, cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.endswith("demo --serve\n")
    assert [path.name for path in tmp_path.iterdir()] == [demo.FOLDER]

    with Server(tmp_path / demo.FOLDER) as site:
        for game in GAMES:
            board = Client(site).get(f"leaderboards/{game}/live/")["results"]
            assert board and all(row["username"].startswith("demo-bot-") for row in board)
            assert Client(site).get(f"users/{board[0]['username']}/matches/?game={game}")["results"]


def test_it_drops_every_setting_of_the_real_site(tmp_path, monkeypatch):
    monkeypatch.setattr(
        os, "environ", {"DATABASE_URL": "a", "REDIS_URL": "b", "MESA_EMAIL_URL": "c", "TZ": "d"}
    )
    demo.isolate(["--serve", f"--folder={tmp_path}"])
    assert os.environ == {"TZ": "d", "MESA_DATA_DIR": str(tmp_path), "MESA_STOCKFISH": "off"}
    demo.isolate(["--folder", str(tmp_path)])  # its own folder is welcome again


def test_it_refuses_a_folder_that_is_in_use(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "environ", {"MESA_DATA_DIR": str(tmp_path / "real")})
    (tmp_path / "mesa.sqlite3").touch()
    for folder in (tmp_path, tmp_path / "real", tmp_path / "mesa.sqlite3"):
        with pytest.raises(ImproperlyConfigured, match="Choose another --folder"):
            demo.isolate(["--folder", str(folder)])
    assert [path.name for path in tmp_path.iterdir()] == ["mesa.sqlite3"]
