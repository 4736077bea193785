import gzip
import re
import subprocess
from urllib.request import Request, urlopen

import pytest

from tests.support.server import MANAGE, Server, clean_environment


def fetch(server, path, **headers):
    return urlopen(Request(server.url + path, headers=headers))


def test_static_files_are_compressed_and_cached_by_version(server):
    page = fetch(server, "/admin/login/").read().decode()
    version = re.search(r"/static/([0-9a-f]{12})/", page)[1]

    response = fetch(server, f"/static/{version}/js/i18n.js", **{"Accept-Encoding": "gzip"})

    assert b"export function gettext" in gzip.decompress(response.read())
    assert "immutable" in response.headers["Cache-Control"]
    assert "max-age=0" in fetch(server, "/static/js/i18n.js").headers["Cache-Control"]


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
