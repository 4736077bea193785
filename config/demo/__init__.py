"""Keeps `demo` away from the real site. It runs before the settings, which write to the data folder."""

import os
from argparse import ArgumentParser
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

FOLDER = "mesa-demo"
MARKER = "DEMO.txt"
NOTICE = "Bots played every match here, for `mesa demo`. Delete the folder when you are done with it.\n"


def add_folder_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--folder", default=FOLDER, help=f"a new or empty folder; ./{FOLDER} by default")


def isolate(arguments: list[str]) -> None:
    """Leaves the demo's folder as this process's only setting."""
    parser = ArgumentParser(add_help=False)
    add_folder_argument(parser)
    folder = Path(parser.parse_known_args(arguments)[0].folder).expanduser().resolve()
    try:
        _claim(folder)
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot use {folder}: {error.strerror}. Choose another --folder."
        ) from None
    for name in list(os.environ):
        if name.startswith("MESA_") or name in ("DATABASE_URL", "REDIS_URL"):
            del os.environ[name]
    os.environ |= {"MESA_DATA_DIR": str(folder), "MESA_STOCKFISH": "off"}


def _claim(folder: Path) -> None:
    if (folder / MARKER).exists():
        return
    real = os.environ.get("MESA_DATA_DIR", "").strip()
    if (real and Path(real).expanduser().resolve() == folder) or (folder.exists() and any(folder.iterdir())):
        raise ImproperlyConfigured(f"{folder} is in use, and not by a demo. Choose another --folder.")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    (folder / MARKER).write_text(NOTICE)
