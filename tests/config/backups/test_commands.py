"""`backup` and `restore`, as an operator runs them."""

import json
import os
import secrets
import stat
import subprocess
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit
from zipfile import ZipFile

import psycopg
import pytest
from django.apps import apps

from config.backups import archive
from tests.support.clients import Client
from tests.support.releases import RELEASES, play_on
from tests.support.server import Server

pytestmark = pytest.mark.slow

RELEASE = RELEASES[-1]


@pytest.fixture
def postgresql():
    """The environment of a site on a new, empty database."""
    url, name = os.environ.get("MESA_TEST_POSTGRES_URL"), f"backups_{secrets.token_hex(4)}"
    if not url:
        pytest.skip("Needs scripts/with-services")
    with psycopg.connect(url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        yield {"DATABASE_URL": urlsplit(url)._replace(path=name).geturl()}
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["sqlite", "postgresql"])
def site(request, tmp_path):
    env = request.getfixturevalue("postgresql") if request.param == "postgresql" else {}
    return Server(tmp_path / "site", env=env)


def refusal(site, *arguments):
    done = subprocess.run([*site.command, *arguments], env=site.env, capture_output=True, text=True)
    assert done.returncode == 1 and "Traceback" not in done.stderr, done.stderr
    return done.stderr


def rows(path):
    with archive.checked(path) as backup:
        return {
            table: sorted(json.dumps(row, sort_keys=True) for row in backup.rows(table))
            for table in backup.counts
        }


def saved(site, path):
    site.manage("backup", path)
    return rows(path)


def without_players(source, target):
    """Its checksums are right, so the restore fails only at its last step."""
    with ZipFile(source) as old, ZipFile(target, "w") as new:
        manifest = json.loads(old.read(archive.MANIFEST))
        manifest["tables"]["accounts_user"]["rows"] = 0
        changed = {archive.MANIFEST: json.dumps(manifest), archive.member("accounts_user"): ""}
        for name in old.namelist():
            new.writestr(name, changed.get(name, old.read(name)))
    return target


def keep_playing(player, until):
    """Every commit here writes to several tables, which a backup must see together or not at all."""
    while not until():
        match = player.post("matches/", {"game": "chess", "bots": [1]})
        player.post(f"matches/{match['id']}/actions/", {"seq": 0, "action": "resign"})


def test_a_backup_made_during_play_restores_and_no_refusal_loses_anything(site, tmp_path):
    during = tmp_path / "during.zip"
    with site, ThreadPoolExecutor() as threads:
        ana = Client.registered(site, "ana")
        before = ana.post("matches/", {"game": "truco", "clock": None})["id"]
        saving = threads.submit(site.manage, "backup", during)
        keep_playing(ana, until=saving.done)
        assert "keep it private" in saving.result()
        after = ana.post("matches/", {"game": "uno"})["id"]
        assert "site is running" in refusal(site, "restore", "--replace", during)
    assert stat.S_IMODE(during.stat().st_mode) == 0o600
    assert "already exists" in refusal(site, "backup", during)

    latest = saved(site, tmp_path / "latest.zip")
    assert "Add --replace" in refusal(site, "restore", during)
    assert "foreign key" in refusal(
        site, "restore", "--replace", without_players(during, tmp_path / "bad.zip")
    )
    assert saved(site, tmp_path / "still.zip") == latest

    key = (site.data_dir / "secret_key").read_text()
    (site.data_dir / "secret_key").unlink()
    site.manage("restore", "--replace", during)
    assert (site.data_dir / "secret_key").read_text() == key
    assert "Faults: 0" in site.manage("verify")
    with site:
        assert ana.get(f"matches/{before}/")["you"] == 0
        assert ana.get(f"matches/{after}/")["code"] == "not_found"


def test_a_ruined_sqlite_file_is_replaced_and_kept(tmp_path):
    site = Server(tmp_path)
    (tmp_path / "mesa.sqlite3").write_text("not a database" * 100)
    assert "Cannot read the database" in refusal(site, "backup", tmp_path)
    site.manage("restore", "--replace", RELEASE)
    assert next(tmp_path.glob("replaced-*/mesa.sqlite3")).read_text() == "not a database" * 100


def test_a_backup_from_before_a_migration_is_brought_up_to_date(tmp_path):
    old, new = Server(tmp_path / "old"), Server(tmp_path / "new")
    old.manage("restore", RELEASE)
    old.manage("migrate", "accounts", "0001", "--skip-checks")
    old.manage("backup", f"{tmp_path}/backups/")
    new.manage("restore", next(tmp_path.glob("backups/mesa-*.zip")))
    code = "from accounts.models import User; print(User.objects.get(username='ana').session_epoch)"
    assert new.python(code) == "0\n"


def test_sqlite_moves_to_postgresql_row_for_row_and_plays_on(tmp_path, postgresql):
    old, new = Server(tmp_path / "old"), Server(tmp_path / "new", env=postgresql)
    old.manage("restore", RELEASE)
    moved = saved(old, tmp_path / "sqlite.zip")
    assert set(moved) == {model._meta.db_table for model in apps.get_models(include_auto_created=True)}
    new.manage("restore", tmp_path / "sqlite.zip")
    assert saved(new, tmp_path / "postgresql.zip") == moved
    assert play_on(new, RELEASE) > 0
