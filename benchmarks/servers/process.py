"""What the load generator needs of a server, and the running of its processes."""

import json
import os
import signal
import socket
import subprocess
import tempfile
import time
from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self
from urllib.request import ProxyHandler, Request, build_opener

import psutil

from benchmarks.load.games import Move
from benchmarks.load.wire import HOST, Wire

ROOT = Path(__file__).parents[2]
KEPT = Path(tempfile.gettempdir()) / "mesa-benchmarks"
"""What is slow to make, and so is kept between runs: the peers' packages and the large databases."""


@dataclass
class Table:
    id: str
    keys: list[str]
    """Each seat's credentials."""
    moves: list[Move]
    played: int = 0


def environment(**extra: object) -> dict[str, str]:
    """Ours, less whatever would point a benchmark at a real site's data, or make every start compile."""
    own = ("MESA_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "PYTHONDONTWRITEBYTECODE")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(own)}
    return kept | {name: str(value) for name, value in extra.items()}


def output(command: list[Any], env: dict[str, str] | None = None) -> str:
    return subprocess.run(command, env=env, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


def fetch(port: int, path: str, body: object = None) -> bytes:
    data = None if body is None else json.dumps(body).encode()
    request = Request(f"http://{HOST}:{port}{path}", data, {"Content-Type": "application/json"})
    with build_opener(ProxyHandler({})).open(request, timeout=60) as response:
        return response.read()


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return probe.getsockname()[1]


class Server(ABC):
    """Leaving its `with` block checks that it holds every move that it was sent."""

    name: str

    def __init__(self) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="mesa-benchmark-")
        self.folder = Path(self._scratch.name)
        self.processes: list[psutil.Popen] = []
        self.ports: list[int] = []
        self.tables: list[Table] = []

    @abstractmethod
    def start(self) -> None: ...

    @abstractmethod
    async def connect(self, table: Table, seat: int) -> Wire: ...

    @abstractmethod
    def act(self, table: Table, seq: int, move: Move) -> str: ...

    @abstractmethod
    def seq_in(self, text: bytes, wire: Wire) -> int | None:
        """How many moves a message says have been played."""

    @abstractmethod
    def stored(self) -> dict[str, list[str]]:
        """Each table's moves, as the server keeps them."""

    def port(self, seat: int = 0) -> int:
        """It starts when first needed, so that filling its database does not hold it up."""
        if not self.ports:
            self.start()
        return self.ports[seat % len(self.ports)]

    def launch(self, command: list[Any], env: dict[str, str]) -> None:
        """Runs the command with a free port as its last argument, and waits until that answers."""
        port = free_port()
        process = psutil.Popen(
            [*command, str(port)], env=env, cwd=ROOT, stdout=subprocess.DEVNULL, start_new_session=True
        )
        self.processes.append(process)
        self.ports.append(port)
        deadline = time.monotonic() + 120
        while process.poll() is None and time.monotonic() < deadline:
            with suppress(ConnectionRefusedError), socket.create_connection((HOST, port)):
                return
            time.sleep(0.02)
        raise RuntimeError(f"{self.name} did not start")

    def kill(self) -> None:
        for process in self.processes:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
                process.wait()
        self.processes, self.ports = [], []

    def cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self.processes)

    def megabytes(self) -> float:
        family = [each for process in self.processes for each in (process, *process.children(recursive=True))]
        return sum(process.memory_info().rss for process in family) / 1e6

    def check(self) -> None:
        stored = self.stored() if self.tables else {}
        for table in self.tables:
            if stored.get(table.id, []) != [move.action for move in table.moves[: table.played]]:
                raise RuntimeError(f"{self.name} does not hold the moves played at table {table.id}")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *details: object) -> None:
        try:
            if failure is None:
                self.check()
        finally:
            self.kill()
            self._scratch.cleanup()
