"""The package, installed into a clean environment outside the checkout, is the whole site."""

import re
import subprocess
import sys
from urllib.request import Request, urlopen

import pytest
from django.conf import settings

from tests.support.server import Server, clean_environment

pytestmark = pytest.mark.slow


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(folder):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, settings.BASE_DIR)
    return next(folder.glob("*.whl"))


def git_url(folder):
    return f"git+{settings.BASE_DIR.as_uri()}"


def test_mesa_serves_the_site_from_a_wheel_and_from_a_git_url(tmp_path):
    """One environment for both, because fetching the dependencies is most of the time."""
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    pip, mesa = tmp_path / "venv/bin/pip", tmp_path / "venv/bin/mesa"
    for source in (wheel, git_url):
        folder = tmp_path / source.__name__
        folder.mkdir()
        run(pip, "install", "--no-compile", source(folder))
        check_site(str(mesa), folder)
        run(pip, "uninstall", "--yes", "mesa-aberta")
        assert not mesa.exists()


def check_site(mesa, tmp_path):
    home = clean_environment(HOME=str(tmp_path / "home"), XDG_DATA_HOME="")
    overview = run(mesa, "--help", env=home, cwd=tmp_path)
    assert re.search(r"^  (\w+)", overview, re.MULTILINE)[1] == "serve"
    assert f"Data is kept in {tmp_path / 'home'}" in overview

    with Server(tmp_path / "data", command=[mesa]) as server:
        page = urlopen(Request(server.url, headers={"Accept-Language": "pt-BR"})).read().decode()
        assert "Pular para o conteúdo" in page
        files = re.findall(r'"(/static/[^"]+)"', page)
        assert any(path.endswith("i18n/pt-br.js") for path in files)
        assert all(urlopen(server.url + path).read() for path in files)
