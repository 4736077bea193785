"""Whether matches that are opened and left grow the server. Linux only.

python -m benchmarks.memory [--matches 10000]
"""

import argparse
import json
import re
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.support.clients import Client, receive
from tests.support.server import Server

GAMES = ("chess", "draughts", "truco", "uno")
STEP = 1000


def open_and_leave(host: Client, guest: Client, game: str) -> None:
    """Starts a match, watches it on a socket, makes a move if it may, and walks away."""
    match_id = host.post("matches/", {"game": game, "seats": 2})["id"]
    guest.post(f"matches/{match_id}/join/")
    with host.socket(match_id) as socket:
        if legal := receive(socket)["legal"]:
            socket.send(json.dumps({"type": "act", "seq": 0, "action": legal[0]}))
            receive(socket)


def resident_megabytes(server: Server) -> float:
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.findall(r"VmRSS:\s+(\d+)", status)[0]) / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=10_000)
    total = parser.parse_args().matches
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, ThreadPoolExecutor(3) as pool:
        host, guest = Client.registered(server, "ana"), Client.registered(server, "bia")
        print(f"{0:6} matches  {resident_megabytes(server):6.1f} MB", flush=True)
        for start in range(0, total, STEP):
            numbers = range(start, min(total, start + STEP))
            list(pool.map(lambda number: open_and_leave(host, guest, GAMES[number % 4]), numbers))
            print(f"{numbers.stop:6} matches  {resident_megabytes(server):6.1f} MB", flush=True)


if __name__ == "__main__":
    main()
