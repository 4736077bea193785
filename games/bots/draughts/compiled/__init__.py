"""The damas engine that Numba compiles. This file loads no Numba: it says whether and where the engine is.

In the engine a position is `own`, `other` and `kings`, turned so that the side to move plays up the board.
"""

import hashlib
import os
import sys
from functools import cache
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path


def is_wanted() -> bool:
    return os.environ.get("MESA_DAMAS_ENGINE") != "off"


def is_available() -> bool:
    return is_wanted() and _has_numba()


def is_compiled() -> bool:
    """Whether loading it will take a moment, rather than the time to compile it."""
    return is_available() and compiled_mark().exists()


def folder() -> Path:
    """The site's settings name it. A program that uses the engine on its own gets the user's cache."""
    if named := os.environ.get("MESA_ENGINE_DIR"):
        return Path(named)
    data = os.environ.get("MESA_DATA_DIR")
    return Path(data).expanduser() / "engine" if data else user_cache_path("mesa-aberta", appauthor=False)


def code_folder() -> Path:
    """Numba sees a change only in a function's own file, so any change to the engine gets a new folder."""
    return folder() / f"code-{_fingerprint()}"


def compiled_mark() -> Path:
    return code_folder() / "compiled"


def tables_file() -> Path:
    """The number in its name goes up when the tables' layout or the rules change."""
    return folder() / "damas-endings-1.npy"


@cache
def _has_numba() -> bool:
    return find_spec("numba") is not None


@cache
def _fingerprint() -> str:
    sources = [(str(path), path.stat().st_mtime) for path in sorted(Path(__file__).parent.glob("*.py"))]
    return hashlib.sha256(repr((sources, sys.version, version("numba"))).encode()).hexdigest()[:12]
