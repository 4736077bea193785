import gzip
import json
import re
import subprocess
from urllib.request import Request, urlopen

import pytest
from websockets import ConnectionClosed
from websockets.sync.client import connect

from config import static_files
from config.management.commands.serve import Command
from tests.support.server import MANAGE, Server, clean_environment, free_port


def fetch(server, path, **headers):
    return urlopen(Request(server.url + path, headers=headers))


def test_static_files_are_compressed_and_cached_by_version(server):
    page = fetch(server, "/admin/login/").read().decode()
    version = re.search(r"/static/([0-9a-f]{12})/", page)[1]

    response = fetch(server, f"/static/{version}/js/i18n.js", **{"Accept-Encoding": "gzip"})

    assert b"export function gettext" in gzip.decompress(response.read())
    assert "immutable" in response.headers["Cache-Control"]
    assert "max-age=0" in fetch(server, "/static/js/i18n.js").headers["Cache-Control"]


def test_damaged_copies_of_static_files_are_made_again(settings, tmp_path, monkeypatch):
    few = dict(list(static_files.sources().items())[:3])
    monkeypatch.setattr(static_files, "version", lambda: "v")
    monkeypatch.setattr(static_files, "sources", lambda: few)
    settings.STATIC_ROOT = tmp_path / "static"
    good = {path: path.read_bytes() for path in static_files.collect().rglob("*.*")}
    for damaged in good:
        damaged.write_bytes(b"")
        static_files.collect()
        assert {path: path.read_bytes() for path in good} == good
    assert len(good) >= 3


def test_a_busy_port_gets_one_sentence(server):
    done = subprocess.run(
        [*MANAGE, "serve", "--port", str(server.port)], env=server.env, capture_output=True, text=True
    )
    assert done.returncode == 1
    assert f"Port {server.port} is already in use" in done.stderr
    assert len(done.stderr.splitlines()) == 1


def test_a_bad_setting_gets_one_sentence(tmp_path):
    env = clean_environment(MESA_DATA_DIR=str(tmp_path), MESA_SITE_URL="mesa.example.org")
    done = subprocess.run([*MANAGE, "serve"], env=env, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr == "MESA_SITE_URL must be an address like https://mesa.example.org.\n"


def test_an_oversized_message_closes_its_socket(server):
    with connect(f"{server.ws_url}/ws/lobby/", origin=server.url, proxy=None) as socket:
        socket.send(json.dumps({"type": "ping", "padding": "x" * 20_000}))
        with pytest.raises(ConnectionClosed):
            while True:
                socket.recv(timeout=30)


def test_on_every_interface_links_use_the_address_for_phones(settings, monkeypatch):
    monkeypatch.setattr("config.addresses.on_the_network", lambda: ["192.0.2.5"])
    monkeypatch.delenv("MESA_SITE_URL", raising=False)
    settings.ALLOWED_HOSTS, settings.SITE_URL = [], ""

    welcome = Command().adopt_address("0.0.0.0", 8123)

    assert "http://192.0.2.5:8123/" in welcome
    assert settings.SITE_URL == "http://192.0.2.5:8123"
    assert "192.0.2.5" in settings.ALLOWED_HOSTS


@pytest.mark.slow
def test_a_database_that_is_down_gets_one_sentence(tmp_path):
    address = f"postgres://mesa:hunter2@127.0.0.1:{free_port()}/mesa"
    env = clean_environment(MESA_DATA_DIR=str(tmp_path), DATABASE_URL=address)
    done = subprocess.run([*MANAGE, "serve", "--port", "0"], env=env, capture_output=True, text=True)
    assert done.returncode == 1
    assert re.fullmatch(r".*Cannot use the database \(DATABASE_URL\).*refused.*\n", done.stderr)
    assert "hunter2" not in done.stderr


@pytest.mark.slow
def test_it_starts_from_nothing_stops_cleanly_and_keeps_its_key(tmp_path):
    with Server(tmp_path / "new") as server:
        key = (server.data_dir / "secret_key").read_text()
        assert server.stop() == 0
        server.start()
        assert fetch(server, "/admin/login/").status == 200
    assert (server.data_dir / "secret_key").read_text() == key
    assert server.output.count("Preparing the database") == 1
    assert "Traceback" not in server.output
