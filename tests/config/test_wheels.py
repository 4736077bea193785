"""On every platform that we name, what pip would choose comes as wheels, so nobody needs a compiler.

It asks the package index, and installs nothing. uv does the resolving, because pip reads markers only for the
machine that it runs on.
"""

import os
import subprocess
import sys

import pytest
from django.conf import settings

pytestmark = pytest.mark.slow

PURE_PYTHON = ("chess", "http-ece")
"""Published only as source, which needs no compiler."""
PLATFORMS = [
    ("x86_64-pc-windows-msvc", "3.14"),
    ("aarch64-pc-windows-msvc", "3.13"),
    ("x86_64-apple-darwin", "3.14"),
    ("aarch64-apple-darwin", "3.11"),
    ("x86_64-manylinux_2_28", "3.14"),
    ("aarch64-manylinux_2_28", "3.11"),
]


def resolve(requirements, platform, python, *options):
    target = ["--python-platform", platform, "--python-version", python]
    return subprocess.run(
        [sys.executable, "-m", "uv", "pip", "compile", "-", "--quiet", "--no-header", *target, *options],
        input=requirements,
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": "13.0"},
        capture_output=True,
        text=True,
    )


def missing_wheels(requirements, platform, python):
    newest = resolve(requirements, platform, python)
    assert newest.returncode == 0, newest.stderr
    from_source = [f"--no-binary={name}" for name in PURE_PYTHON]
    checked = resolve(newest.stdout, platform, python, "--no-deps", "--only-binary=:all:", *from_source)
    return checked.stderr if checked.returncode else ""


@pytest.mark.parametrize(("platform", "python"), PLATFORMS)
def test_every_requirement_has_a_wheel(platform, python):
    assert missing_wheels((settings.BASE_DIR / "requirements.txt").read_text(), platform, python) == ""


def test_a_release_without_a_wheel_is_noticed():
    assert "cryptography" in missing_wheels("cryptography>=49", "x86_64-apple-darwin", "3.11")
