import errno
import gc
import socket
import sqlite3
import sys
from argparse import ArgumentTypeError
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.urls import get_resolver

from config import addresses, crew, engines
from config.settings.environment import text
from config.wire import descriptors
from matches.live import background
from matches.play import bots
from matches.play.outages import heartbeat

FEW_CONNECTIONS = 2000
TIGHT = (
    "This system lets the site hold only {room} connections, enough for about {people} people. "
    "For more, raise the limit on open files (ulimit -Hn)."
)


def port_number(value: str) -> int:
    if not (value.isdecimal() and int(value) <= 65535):
        raise ArgumentTypeError(f"{value!r} is not a port: give a number up to 65535")
    return int(value)


class Command(BaseCommand):
    help = "Run the site: pages, API, sockets, deadlines, bots and mail."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--host",
            default="127.0.0.1",
            help="127.0.0.1 by default; 0.0.0.0 lets phones on your network play",
        )
        parser.add_argument(
            "--port", type=port_number, default=8000, help="8000 by default; 0 picks a free one"
        )

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        host = host.strip("[] ")
        address = self.free_address(host, port)
        welcome = self.adopt_address(host, address[1])
        room = descriptors.make_room()
        if room < FEW_CONNECTIONS:
            welcome = f"{TIGHT.format(people=max(room, 0) // 2, room=max(room, 0))}\n{welcome}"
        self.prepare_database()

        from config.asgi import application
        from config.server import SiteServer

        get_resolver().check()  # Imports every view now, rather than under the first visitor.
        server = SiteServer(application, background.run, address, lambda: self.say(welcome), room)
        gc.freeze()  # What is loaded by now stays, so no collection need pause a game to look at it.
        sys.setswitchinterval(0.0003)  # While a page renders, the loop waits this long at each system call.
        heartbeat.start()
        preparation = engines.Preparation()
        preparation.start()
        server.run()
        preparation.stop()
        bots.pool().close()
        if server.failure:
            raise CommandError(server.failure)

    def say(self, message: str) -> None:
        self.stdout.write(message)
        self.stdout.flush()

    def free_address(self, host: str, port: int) -> tuple[str, int]:
        try:
            return addresses.probe(host, port)
        except (OSError, UnicodeError) as error:
            code = getattr(error, "errno", None)
            if code == errno.EADDRINUSE:
                problem = (
                    f"Port {port} is already in use. Stop what is using it, or choose another with --port."
                )
            elif code == errno.EACCES:
                problem = f"You may not listen on port {port}. Choose one above 1023 with --port."
            else:
                problem = (
                    f"{host!r} is not an address of this machine. Try --host 127.0.0.1 or --host 0.0.0.0."
                )
            raise CommandError(problem) from None

    def adopt_address(self, host: str, port: int) -> str:
        """Lets the site answer at the address it listens on, and returns what to tell the operator."""
        if host in addresses.EVERY_INTERFACE:
            here, network = "127.0.0.1", addresses.on_the_network()
            name = socket.gethostname()
            settings.ALLOWED_HOSTS += [addresses.bracketed(host), *network, name, f"{name}.local"]
        else:
            here, network = addresses.bracketed(host), []
            settings.ALLOWED_HOSTS += [here]
        lines = [f"Mesa Aberta is open at http://{here}:{port}/"]
        lines += [f"On phones in the same network: http://{address}:{port}/" for address in network]
        if text("MESA_SITE_URL"):
            lines.append(f"Its public address is {settings.SITE_URL}/")
        else:
            settings.SITE_URL = f"http://{network[0] if network else here}:{port}"
        return "\n".join([*lines, *engines.advice(), "Ctrl+C stops it."])

    def prepare_database(self) -> None:
        try:
            with crew.turn_to_start():
                if self.has_migrations():
                    self.say("Preparing the database...")
                    call_command("migrate", interactive=False, verbosity=0)
                crew.join()
        except (DatabaseError, sqlite3.Error) as error:
            place = "DATABASE_URL" if text("DATABASE_URL") else connection.settings_dict["NAME"]
            raise CommandError(f"Cannot use the database ({place}): {' '.join(str(error).split())}") from None
        finally:
            connection.close()

    def has_migrations(self) -> bool:
        executor = MigrationExecutor(connection)
        return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))
