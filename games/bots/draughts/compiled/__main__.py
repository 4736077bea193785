"""Compiles the engine and builds its endgame tables, unless that has been done. `serve` runs it."""

import os
import shutil
import signal

from . import code_folder, folder, tables_file


def prepare() -> None:
    from . import search  # noqa: F401

    for old in folder().glob("code-*"):
        if old != code_folder():
            shutil.rmtree(old, ignore_errors=True)
    if not tables_file().exists():
        _save_tables()


def _save_tables() -> None:
    """Under another name until they are whole, so that no search reads half of them."""
    import numpy as np

    from .building import build

    tables = build()
    unfinished = tables_file().with_suffix(f".{os.getpid()}.part")
    try:
        with unfinished.open("wb") as file:
            np.save(file, tables)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(tables_file())
    finally:
        unfinished.unlink(missing_ok=True)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C on the server ends this too, without a traceback.
    if hasattr(os, "nice"):
        os.nice(19)
    prepare()
