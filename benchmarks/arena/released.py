"""A game's bot as it was released, taken from the git history, to measure today's against."""

import tarfile
from functools import cache
from importlib import import_module
from io import BytesIO
from pathlib import Path
from subprocess import check_output
from tempfile import TemporaryDirectory

from games import bots
from games.bots.contract import Bot

RELEASE = "c6a6f15"
"""The commit of 0.1.0."""


def released(game: str) -> Bot:
    """It is loaded when it first plays."""
    return lambda situation, rng: _load(game)(situation, rng)


@cache
def _load(game: str) -> Bot:
    name = f"released_{game}"
    command = ["git", "archive", f"--prefix={name}/", f"{RELEASE}:games/bots/{game}"]
    archive = check_output(command, cwd=Path(__file__).parents[2])
    with TemporaryDirectory() as folder, tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
        bots.__path__.append(folder)
        bot: Bot = import_module(f"{bots.__name__}.{name}").choose
        bots.__path__.remove(folder)
    return bot
