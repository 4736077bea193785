"""What `serve` does about the board games' engines. It loads neither: they run in other processes."""

import subprocess
import sys
import threading
from pathlib import Path

import games
from games.bots.chess import stockfish
from games.bots.draughts import compiled

from .settings.environment import text

# The first visitors come before the compiler.
WAIT_SECONDS = 5
INSTALL_STOCKFISH = {"linux": "sudo apt install stockfish", "darwin": "brew install stockfish"}


def advice() -> list[str]:
    """For the operator, about each engine that is missing and was not turned off."""
    lines = []
    if not stockfish.find() and not text("MESA_STOCKFISH"):
        how = INSTALL_STOCKFISH.get(sys.platform, "download it from stockfishchess.org")
        lines.append(
            f"Chess reviews are only a quick look without Stockfish. Install it ({how}) "
            "or set MESA_STOCKFISH to its path, then start the site again."
        )
    if compiled.is_wanted() and not compiled.is_available():
        lines.append("Damas reviews are only a quick look: Numba is not installed on this machine.")
    return lines


class Preparation:
    """Compiles the damas engine and builds its endgame tables in the background, the first time."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._timer = threading.Timer(WAIT_SECONDS, self._run)
        self._timer.daemon = True

    def start(self) -> None:
        self._timer.start()

    def stop(self) -> None:
        self._timer.cancel()
        if self._process:
            self._process.terminate()

    def _run(self) -> None:
        if compiled.is_available() and not (compiled.is_compiled() and compiled.tables_file().exists()):
            command = [sys.executable, "-m", compiled.__name__]
            self._process = subprocess.Popen(command, cwd=Path(games.__path__[0]).parent)
            self._process.wait()
