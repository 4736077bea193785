"""The real `manage.py serve`, as a subprocess."""

import atexit
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

from django.conf import settings

MANAGE = [sys.executable, str(Path(__file__).parents[2] / "manage.py")]
PATIENCE = 120  # Seconds. Only a broken server waits this out, however busy the machine.


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def clean_environment(**extra):
    """Ours, less whatever would point a subprocess at the tests' settings or a developer's own services."""
    ours = ("MESA_", "DJANGO_", "DATABASE_URL", "REDIS_URL")
    light = {"MESA_DAMAS_ENGINE": "off"}  # or each new data folder would compile it, and build its tables
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)} | light | extra


class Server:
    """A site with its own port and data folder, which both last across restarts.

    with Server(env={"MESA_RATE_LIMITS": "on"}) as server:
        urlopen(server.url + "/lobby/")
    """

    def __init__(self, data_dir=None, *, env=None, port=None, command=MANAGE):
        if data_dir is None:
            data_dir = tempfile.mkdtemp(prefix="server-", dir=settings.DATA_DIR)
            shutil.copytree(_migrated_folder(), data_dir, dirs_exist_ok=True)
        self.data_dir = Path(data_dir)
        self.data_dir.mkdir(parents=True, exist_ok=True)
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.ws_url = f"ws://127.0.0.1:{self.port}"
        self.env = clean_environment(
            MESA_DATA_DIR=str(data_dir), MESA_RATE_LIMITS="off", PYTHONUNBUFFERED="1"
        )
        self.env |= env or {}
        self.command = command
        self.process = None
        self._log = self.data_dir / f"server-{self.port}.log"

    @property
    def output(self):
        """All that it has printed, mail to the console included."""
        return self._log.read_text() if self._log.exists() else ""

    def start(self):
        earlier = len(self.output)
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", "--port", str(self.port)],
                env=self.env,
                cwd=self.data_dir,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        atexit.register(self.kill)  # In a session of its own, it would outlive an interrupted run.
        deadline = time.monotonic() + PATIENCE
        while "is open at" not in self.output[earlier:]:
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.output[earlier:]}")
            time.sleep(0.05)
        return self

    def stop(self):
        """Asks it to stop, as an operator would, and returns its exit code."""
        if self.process is None:
            return None
        self.process.terminate()
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.kill()

    def kill(self):
        """A power cut: the server and its workers get no chance to tidy up."""
        if self.process is not None:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            self.process = None

    def restart(self):
        self.stop()
        return self.start()

    def manage(self, *arguments):
        """Runs a management command on this server's data, and returns what it printed."""
        done = subprocess.run([*self.command, *arguments], env=self.env, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def python(self, code):
        """Runs code with Django set up on this server's data, to arrange what the site cannot."""
        return self.manage("shell", "--no-imports", "--command", code)

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.stop()


@cache
def _migrated_folder():
    """Migrating takes seconds and copying the result does not."""
    folder = settings.DATA_DIR / "migrated"
    Server(folder).manage("migrate", "--skip-checks")
    return folder
