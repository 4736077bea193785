"""Stockfish over UCI. A process keeps one engine, which quits when that process ends and its input closes."""

import logging
import math
import os
import shutil
import threading
from concurrent.futures import CancelledError, Future, wait
from random import Random

import chess
from chess.engine import EngineError, InfoDict, Limit, SimpleEngine

from ..deepening import WIN, Budget, Level

logger = logging.getLogger(__name__)

DEBIAN_GAMES = "/usr/games"
START_SECONDS = 10.0
# Kept back from the thinking time: an engine that has not answered by then is given up on.
GRACE_SECONDS = 0.15
LONGEST_SECONDS = 60.0
CANDIDATES = 5
# An analysis may wait its turn behind everything else on the machine.
PATIENCE_SECONDS = 300.0
FAILURES = (EngineError, OSError, CancelledError)

_lock = threading.Lock()
_engines: dict[str, Future[SimpleEngine]] = {}
# A forked worker gets the parent's pipes but not the thread that reads them.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_engines.clear)


def find() -> str | None:
    """MESA_STOCKFISH is the program's path, or `off`. Unset, it is looked for."""
    wanted = os.environ.get("MESA_STOCKFISH", "").strip()
    if wanted.lower() == "off":
        return None
    return wanted or shutil.which("stockfish") or shutil.which("stockfish", path=DEBIAN_GAMES)


def best_move(
    board: chess.Board, moves: list[chess.Move], level: Level, budget: Budget, rng: Random
) -> chess.Move | None:
    """One of `moves`, or None if Stockfish is missing, still starting or broken."""
    path = find()
    if path is None:
        return None
    with _lock:
        if path not in _engines:
            _engines[path] = start(path)
        starting = _engines[path]
        # Half the time is left for the built-in search, should the engine not be up yet.
        if not wait([starting], timeout=min(budget.seconds / 2, START_SECONDS)).done:
            return None
        try:
            return _ask(starting.result(), board, moves, level, budget, rng)
        except FAILURES as error:
            logger.warning("Stockfish (%s) failed, so the built-in search plays this move: %r", path, error)
            _close(_engines.pop(path))
            return None


def lines(
    board: chess.Board, moves: list[chess.Move], count: int, nodes: int, seconds: float
) -> list[InfoDict]:
    """Its best `count` lines that begin with one of `moves`. A broken engine raises one of `FAILURES`."""
    path = find()
    if path is None:
        raise FileNotFoundError("Stockfish is not installed.")
    with _lock:
        if path not in _engines:
            _engines[path] = start(path)
        try:
            engine = _engines[path].result()
            engine.timeout = START_SECONDS
            steady = math.isinf(seconds)
            limit = Limit(time=PATIENCE_SECONDS, nodes=nodes) if steady else Limit(time=seconds)
            return engine.analyse(board, limit, multipv=count, root_moves=moves)
        except FAILURES:
            _close(_engines.pop(path))
            raise


def close() -> None:
    """Ends this process's engine. The next move starts another."""
    with _lock:
        while _engines:
            _close(_engines.popitem()[1])


def _ask(
    engine: SimpleEngine,
    board: chess.Board,
    moves: list[chess.Move],
    level: Level,
    budget: Budget,
    rng: Random,
) -> chess.Move | None:
    seconds = min(max(budget.seconds - GRACE_SECONDS, 0.01), LONGEST_SECONDS)
    engine.timeout = GRACE_SECONDS
    lines = engine.analyse(
        board,
        Limit(time=seconds, nodes=level.nodes, depth=level.depth),
        multipv=CANDIDATES if level.noise else 1,
        root_moves=moves,
        game=object(),  # A worker serves many matches: nothing is remembered from the last one.
    )
    scores = {
        line["pv"][0]: line["score"].relative.score(mate_score=WIN) + rng.randint(-level.noise, level.noise)
        for line in lines
        if line.get("pv") and "score" in line and line["pv"][0] in moves
    }
    return max(scores, key=scores.__getitem__, default=None)


def start(path: str) -> Future[SimpleEngine]:
    """A new engine, which does not keep this process alive."""
    started: Future[SimpleEngine] = Future()

    def run() -> None:
        try:
            started.set_result(SimpleEngine.popen_uci(path, timeout=START_SECONDS))
        except (EngineError, OSError) as error:
            started.set_exception(error)

    # python-chess's thread inherits `daemon` from this one, and so cannot keep the process from exiting.
    threading.Thread(target=run, name="stockfish", daemon=True).start()
    return started


def _close(started: Future[SimpleEngine]) -> None:
    if started.exception() is None:
        started.result().close()
