"""Mesa Aberta, set up in other ways."""

import json
import shutil
import sys
from copy import deepcopy
from functools import cache

from benchmarks.load import bystanders
from benchmarks.load.wire import Wire

from .mesa import Mesa
from .process import Table, output


@cache
def _prepared() -> Mesa:
    """A site with the bystanders seated, never started. Copying it is quicker than making another."""
    site = Mesa()
    site.open_tables(bystanders.TABLES, bystanders.PLIES)
    return site


class Crowded(Mesa):
    """As a crowd meets it: with the rate limits on, and everyone at one address."""

    def __init__(self) -> None:
        super().__init__()
        self.env["MESA_RATE_LIMITS"] = "on"
        shutil.copytree(_prepared().folder, self.folder, dirs_exist_ok=True)

    def bystanders_tables(self) -> list[Table]:
        self.tables = deepcopy(_prepared().tables)
        return self.tables

    def arrange(self, what: str, *arguments: object):
        """Calls a function of `crowd_data` on this site's database."""
        command = [sys.executable, "-m", "benchmarks.servers.crowd_data", what, json.dumps(arguments)]
        return json.loads(output(command, self.env | {"MESA_RATE_LIMITS": "off"}))


class Routed(Mesa):
    """Behind a proxy that sends a table's sockets to one process, as deploy/nginx.conf does."""

    async def connect(self, table: Table, seat: int) -> Wire:
        port = self.port(self.tables.index(table))
        wire = await Wire.open(port, f"/ws/matches/{table.id}/", table.keys[seat])
        await wire.expect(b'"type":"snapshot"')
        return wire


class LongWay(Mesa):
    def start(self) -> None:
        self.launch([sys.executable, "-m", "benchmarks.servers.long_way", "serve", "--port"], self.env)
