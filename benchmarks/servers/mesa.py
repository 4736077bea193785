"""Mesa Aberta, as `manage.py serve` runs it. Only the rate limits are off: every client has one address."""

import json
import os
import re
import sys
from contextlib import suppress

import psycopg

from benchmarks.load.games import Move
from benchmarks.load.wire import Wire

from .process import Server, Table, environment, output

SEQ = re.compile(rb'"seq":(\d+)')
PASSWORD = "tres-manilhas"


def site_environment(folder: object, **extra: object) -> dict[str, str]:
    return environment(
        DJANGO_SETTINGS_MODULE="config.settings",
        MESA_DATA_DIR=folder,
        MESA_RATE_LIMITS="off",
        MESA_DAMAS_ENGINE="off",
        **extra,
    )


def postgres_database(name: str, afresh: bool) -> str:
    """The address of a database of that name, on the throw-away server of scripts/with-services."""
    address = os.environ["MESA_TEST_POSTGRES_URL"]
    with psycopg.connect(address, autocommit=True) as connection:
        if afresh:
            connection.execute(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")
        with suppress(psycopg.errors.DuplicateDatabase):
            connection.execute(f"CREATE DATABASE {name}")
    return f"{address.rpartition('/')[0]}/{name}"


class Mesa(Server):
    name = "Mesa Aberta"

    def __init__(self, postgres_processes: int = 0) -> None:
        super().__init__()
        self.count = postgres_processes or 1
        self.env = site_environment(self.folder)
        if postgres_processes:
            self.env["DATABASE_URL"] = postgres_database(f"moves_{self.count}", afresh=True)
            self.env["REDIS_URL"] = os.environ["MESA_TEST_REDIS_URL"]

    def start(self) -> None:
        for _ in range(self.count):
            self.launch([sys.executable, "manage.py", "serve", "--port"], self.env)

    def open_tables(
        self, count: int, plies: int, game: str = "chess", seats: int = 2, bot: int = 0
    ) -> list[Table]:
        rows = self._ask("open", count, plies, game, seats, bot)
        tables = [
            Table(id_, keys, [Move(*move) for move in moves], played) for id_, keys, moves, played in rows
        ]
        self.tables += [] if bot else tables
        return tables

    async def connect(self, table: Table, seat: int) -> Wire:
        """With two processes, opponents are never on the same one."""
        wire = await Wire.open(self.port(seat), f"/ws/matches/{table.id}/", table.keys[seat])
        await wire.expect(b'"type":"snapshot"')
        return wire

    def act(self, table: Table, seq: int, move: Move) -> str:
        return json.dumps({"type": "act", "seq": seq, "action": move.action})

    def seq_in(self, text: bytes, wire: Wire) -> int | None:
        if not (text.startswith(b'{"type":"snapshot"') and (seq := SEQ.search(text))):
            raise RuntimeError(f"The server said {text[:300]!r}")
        return int(seq[1])

    def stored(self) -> dict[str, list[str]]:
        self.kill()  # with no chance to write what it had only promised
        return self._ask("logs")

    def _ask(self, *arguments: object):
        command = [sys.executable, "-m", "benchmarks.servers.mesa_data", json.dumps(arguments)]
        return json.loads(output(command, self.env))
