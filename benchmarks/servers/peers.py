"""The servers that we compare ourselves with."""

import json
import re
import sqlite3
import sys
from collections import defaultdict
from contextlib import closing
from pathlib import Path

from benchmarks.load import games
from benchmarks.load.games import Move
from benchmarks.load.wire import HOST, Wire

from .process import KEPT, Server, Table, environment, fetch, output

# A later node-persist queues writes behind a one-second timer, which would stall the file store.
PACKAGES = ["boardgame.io@0.50.2", "chess.js@1.4.0", "node-persist@3.1.0"]
STATE_ID = re.compile(rb'"_stateID":(\d+)')


class Tutorial(Server):
    name = "Channels as in its tutorial, SQLite"

    def start(self) -> None:
        site = "benchmarks.servers.tutorial_site:application"
        command = [sys.executable, "-m", "daphne", "-v", "0", site, "-b", HOST, "-p"]
        self.launch(command, environment(TUTORIAL_DATABASE=self.folder / "db"))

    def open_tables(self, count: int, plies: int) -> list[Table]:
        tables = [
            Table(f"t{len(self.tables) + n}", ["", ""], games.chess(n % 50, plies)) for n in range(count)
        ]
        self.tables += tables
        return tables

    async def connect(self, table: Table, seat: int) -> Wire:
        wire = await Wire.open(self.port(), f"/ws/{table.id}/")
        await wire.expect(b'"fen"')
        return wire

    def act(self, table: Table, seq: int, move: Move) -> str:
        return json.dumps({"action": move.action})

    def seq_in(self, text: bytes, wire: Wire) -> int | None:
        return json.loads(text)["seq"]

    def stored(self) -> dict[str, list[str]]:
        self.kill()
        found = defaultdict(list)
        with closing(sqlite3.connect(self.folder / "db")) as database:
            for game, action in database.execute("SELECT game_id, action FROM tutorial_move ORDER BY id"):
                found[game].append(action)
        return found


class BoardgameIo(Server):
    """Spoken to as its own client does, in socket.io's framing."""

    def __init__(self, on_files: bool) -> None:
        super().__init__()
        self.on_files = on_files
        self.name = "boardgame.io, " + ("file store" if on_files else "in memory")

    def start(self) -> None:
        home = KEPT / "+".join(PACKAGES)
        if not (home / "node_modules" / "boardgame.io").exists():
            output(["npm", "install", "--prefix", home, "--no-package-lock", "--ignore-scripts", *PACKAGES])
        store = self.folder if self.on_files else ""
        env = environment(NODE_ENV="production", NODE_PATH=home / "node_modules", STORE=store)
        self.launch(["node", Path(__file__).with_name("boardgame.cjs")], env)

    def open_tables(self, count: int, plies: int) -> list[Table]:
        tables = [self._open(games.chess(n % 50, plies)) for n in range(count)]
        self.tables += tables
        return tables

    def _open(self, moves: list[Move]) -> Table:
        def post(path: str, **body: object) -> dict[str, str]:
            return json.loads(fetch(self.port(), f"/games/chess/{path}", body))

        id_ = post("create", numPlayers=2)["matchID"]
        keys = [post(f"{id_}/join", playerID=seat, playerName=seat)["playerCredentials"] for seat in "01"]
        return Table(id_, keys, moves)

    async def connect(self, table: Table, seat: int) -> Wire:
        wire = await Wire.open(self.port(), "/socket.io/?EIO=4&transport=websocket")
        await wire.expect(b'0{"sid"')
        wire.send("40/chess,")
        await wire.expect(b"40/chess")
        wire.send("42/chess," + json.dumps(["sync", table.id, str(seat), table.keys[seat], 2]))
        await wire.expect(b'["sync"')
        return wire

    def act(self, table: Table, seq: int, move: Move) -> str:
        seat = str(move.seat)
        payload = {
            "type": "play",
            "args": [move.action],
            "playerID": seat,
            "credentials": table.keys[move.seat],
        }
        return "42/chess," + json.dumps(
            ["update", {"type": "MAKE_MOVE", "payload": payload}, seq, table.id, seat]
        )

    def seq_in(self, text: bytes, wire: Wire) -> int | None:
        if text == b"2":
            wire.send("3")
        return max(map(int, STATE_ID.findall(text)), default=None)

    def stored(self) -> dict[str, list[str]]:
        return {table.id: json.loads(fetch(self.port(), f"/moves/{table.id}")) for table in self.tables}
