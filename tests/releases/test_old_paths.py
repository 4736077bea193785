"""Every module of a release still imports by its path, with its functions and classes."""

import re
import subprocess
import sys
from pathlib import Path

from matches.moved import MOVED

HERE = Path(__file__).parent
ROOT = HERE.parents[1]

# A process of its own, because importing the server installs Twisted's reactor.
IMPORT_ALL = """
import importlib, sys, django
django.setup()
for line in sys.stdin:
    module, *names = line.split()
    package, _, last = module.rpartition(".")
    exec(f"from {package} import {last}" if package else f"import {module}", {})
    found = importlib.import_module(module)
    print(*(f"{module}.{name}" for name in names if not hasattr(found, name)))
"""


def test_released_modules_import_with_all_that_they_offered():
    listed = "".join(path.read_text() for path in HERE.glob("*.modules.txt"))
    assert "\nmatches.services open_table " in listed
    run = subprocess.run(
        [sys.executable, "-c", IMPORT_ALL], input=listed, text=True, capture_output=True, cwd=ROOT
    )
    assert run.returncode == 0, run.stderr
    assert run.stdout.split() == []


def test_an_old_path_gives_the_very_same_module():
    from matches.chat.rooms import say

    from community.chat import rooms

    assert say is rooms.say


def test_nothing_of_ours_uses_an_old_path():
    old = "|".join(
        rf"(from|import) {re.escape(name)}\b|from {package} import ([\w, ]+, )?{last}\b"
        for name in MOVED
        for package, last in [name.rsplit(".", 1)]
    )
    folders = [folder for folder in ROOT.glob("[a-z]*/") if folder.name != "node_modules"]
    sources = [path for folder in folders for path in folder.rglob("*.py")]
    imports = {path: re.findall(r"(?:from|import) matches\b.*", path.read_text("utf-8")) for path in sources}
    assert [path for path, lines in imports.items() if re.search(old, "\n".join(lines))] == [Path(__file__)]
