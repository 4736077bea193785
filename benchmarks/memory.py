"""Whether matches that are opened and left grow our memory. Linux only.

This process starts the matches, as a view would. A real server shows each on a socket, which then leaves.

    python -m benchmarks.memory [--matches 10000]
"""

import argparse
import os
import re
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import django

GAMES = ("chess", "draughts", "truco", "uno")
BATCH = 20
STEP = 1000


def resident_megabytes(pid: int) -> float:
    return int(re.findall(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024


def measure(folder: str, total: int) -> None:
    from django.db import transaction

    from accounts.models import User
    from matches.play import services
    from tests.support.clients import Client, receive
    from tests.support.server import Server

    def start(game: str) -> str:
        return services.join(services.open_table(host, game, seats=2).id, guest).id

    def watch(match_id: str) -> None:
        with Client(server).socket(match_id) as socket:
            assert receive(socket)["status"] == "playing"

    with Server(folder) as server, ThreadPoolExecutor(4) as pool:
        host, guest = (User.objects.create(username=name) for name in ("ana", "bia"))
        for done in range(BATCH, total + 1, BATCH):
            with transaction.atomic():
                ids = [start(GAMES[number % len(GAMES)]) for number in range(BATCH)]
            list(pool.map(watch, ids))
            if done % STEP == 0:
                here, there = map(resident_megabytes, (os.getpid(), server.process.pid))
                print(f"{done:6} matches  opener {here:6.1f} MB  server {there:6.1f} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=10_000)
    total = parser.parse_args().matches
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("DATABASE_URL", None)
        os.environ.pop("REDIS_URL", None)
        os.environ.update(
            MESA_DATA_DIR=folder, MESA_RATE_LIMITS="off", DJANGO_SETTINGS_MODULE="config.settings"
        )
        django.setup()
        measure(folder, total)


if __name__ == "__main__":
    main()
