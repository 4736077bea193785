"""A throw-away site on loopback: PostgreSQL, Redis and `serve` processes, all children of this one."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import psycopg

from tests.support.server import PATIENCE, Server, free_port

# PostgreSQL refuses to run as root.
POSTGRES_USER = "postgres" if os.getuid() == 0 else None


def postgres_program(name: str) -> str | None:
    """Debian keeps these off PATH."""
    return next(map(str, sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))), shutil.which(name))


def missing_programs(sqlite: bool) -> list[str]:
    found = {name: shutil.which(name) for name in ("redis-server", "prlimit")}
    return [
        name for name, path in (found | {"initdb": sqlite or postgres_program("initdb")}).items() if not path
    ]


def limit_writes(pids: Iterable[int], failing: bool, user: str | None = None) -> None:
    """Has the kernel refuse every write by these processes to a file, or take them again."""
    for pid in pids:  # one may have ended by now
        limit = f"--fsize={0 if failing else 'unlimited'}:"
        subprocess.run(["prlimit", f"--pid={pid}", limit], user=user, capture_output=True)


class Redis:
    def __init__(self, folder: Path) -> None:
        self.folder, self.port = folder, free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL)

    def kill(self) -> None:
        if self.process:
            self.process.kill()
            self.process.wait()


class Postgres:
    def __init__(self, folder: Path) -> None:
        self.folder, self.port = folder, free_port()
        self.url = f"postgres://mesa@127.0.0.1:{self.port}/postgres"
        self.process: subprocess.Popen[bytes] | None = None

    def create(self) -> None:
        self.folder.mkdir()
        if POSTGRES_USER:
            shutil.chown(self.folder, POSTGRES_USER)
        if self._run("initdb", "-U", "mesa", "--auth=trust", "-E", "UTF8", "--no-locale", "--no-sync").wait():
            raise RuntimeError(f"initdb failed: see {self.folder}.log")

    def start(self) -> None:
        give_up_at = time.monotonic() + PATIENCE
        while time.monotonic() < give_up_at:
            # After a crash it refuses to start until the last of the old processes has gone.
            if self.process is None or self.process.poll() is not None:
                self.process = self._run("postgres", "-h", "127.0.0.1", "-p", str(self.port), "-k", "")
            with suppress(psycopg.OperationalError), psycopg.connect(self.url):
                return
            time.sleep(0.2)
        raise RuntimeError(f"PostgreSQL did not start: see {self.folder}.log")

    def stop(self, crash: bool = True) -> None:
        """A crash writes nothing more, and the next start recovers from the write-ahead log."""
        if self.process:
            self.process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
            self.process.wait()

    def fail_writes(self) -> None:
        """Until it is next started."""
        assert self.process
        with psycopg.connect(self.url) as session:
            children = [pid for (pid,) in session.execute("SELECT pid FROM pg_stat_activity")]
        limit_writes([self.process.pid, *children], True, POSTGRES_USER)

    def _run(self, program: str, *arguments: str) -> subprocess.Popen[bytes]:
        with self.folder.with_suffix(".log").open("ab") as log:
            command = [str(postgres_program(program)), "-D", str(self.folder), *arguments]
            return subprocess.Popen(command, cwd=self.folder, user=POSTGRES_USER, stdout=log, stderr=log)


class Stack:
    """With SQLite, the servers share one file."""

    def __init__(self, servers: int, sqlite: bool) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="mesa-faults-"))
        self.folder.chmod(0o711)  # for PostgreSQL's user
        self.redis = Redis(self.folder)
        self.postgres = None if sqlite else Postgres(self.folder / "postgres")
        env = {"REDIS_URL": self.redis.url, "MESA_BOT_PACE": "0", "MESA_BOT_WORKERS": "1"}
        env |= {"DATABASE_URL": self.postgres.url} if self.postgres else {}
        self.servers = [Server(self.folder / "site", env=env) for _ in range(servers)]

    def start_storage(self) -> None:
        self.redis.start()
        if self.postgres:
            self.postgres.create()
            self.postgres.start()

    def stop(self) -> None:
        for server in self.servers:
            server.kill()
        self.redis.kill()
        if self.postgres:
            self.postgres.stop()

    def remove(self) -> None:
        shutil.rmtree(self.folder)
