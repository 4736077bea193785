import os
import re
import subprocess
from collections import Counter
from urllib.request import Request, urlopen

import pytest
from django.core.exceptions import ImproperlyConfigured

from config import demo
from games.engines import GAMES
from tests.support.clients import Client
from tests.support.server import MANAGE, Server, clean_environment

LABEL = "Demo site, played by bots"
COUNT_ROWS = """
from django.apps import apps
print({model._meta.label: model._base_manager.count() for model in apps.get_models()})
"""


def run_demo(folder):
    real = clean_environment(MESA_DATA_DIR=str(folder / "real"), DATABASE_URL="refused, if it were read")
    done = subprocess.run(
        [*MANAGE, "demo", "--matches", "1"], env=real, cwd=folder, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.endswith("demo --serve\n")


def page(site, path):
    with urlopen(Request(site.url + path, headers={"Accept-Language": "en"})) as answer:
        return answer.read().decode()


@pytest.mark.slow
def test_it_fills_its_own_folder_once_and_labels_every_page(tmp_path):
    run_demo(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == [demo.FOLDER]
    site = Server(tmp_path / demo.FOLDER)
    rows = site.python(COUNT_ROWS)
    run_demo(tmp_path)
    assert site.python(COUNT_ROWS) == rows
    site.manage("verify")

    with site:
        for game in GAMES:
            board = Client(site).get(f"leaderboards/{game}/live/")["results"]
            assert board and all(row["username"].startswith("demo-bot-") for row in board)
            assert Client(site).get(f"users/{board[0]['username']}/matches/?game={game}")["results"]

        notice = re.search('<aside class="demo-notice".*?</aside>', page(site, "/"), re.DOTALL)[0]
        tour = re.findall('href="(.*?)"', notice)
        places = Counter(path.split("/")[1] for path in tour)
        assert places == {"t": 3, "clubs": 1, "m": 3, "puzzles": 1, "leaderboards": 1}
        assert [path for path in tour if LABEL not in page(site, path)] == []

        tournaments = [Client(site).get(f"tournaments/{path[3:]}") for path in tour[:3]]
        assert [each["status"] for each in tournaments] == ["finished", "finished", "playing"]


def test_a_real_site_has_no_label(client, db):
    assert b"demo-notice" not in client.get("/").content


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
