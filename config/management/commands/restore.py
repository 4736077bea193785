import shutil
import sqlite3
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import Error as DatabaseError
from django.utils import timezone

from config import crew, locks
from config.backups import archive, loading, replacing, schema
from config.files import write_atomically
from config.progress import Progress
from config.settings.environment import text


class Command(BaseCommand):
    help = "Load a backup, into SQLite or PostgreSQL, whichever it came from."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="a file that `backup` made")
        parser.add_argument("--replace", action="store_true", help="even if the database holds a site")

    def handle(self, *args: Any, file: str, replace: bool, verbosity: int, **options: Any) -> None:
        self.verbosity = verbosity
        aside = settings.DATA_DIR / f"replaced-{timezone.now():%Y%m%dT%H%M%S.%fZ}"
        self.say("Checking the backup...")
        try:
            with archive.checked(Path(file).expanduser()) as backup, ExitStack() as held:
                self.keep_servers_out(held)
                occupied = replacing.holds_a_site()
                if occupied and not replace:
                    raise CommandError("The database already holds a site. Add --replace to overwrite it.")
                self.say("Restoring...")
                with replacing.empty_database(aside):
                    loading.load(backup, Progress(self, "Rows", verbosity))
                self.restore_key(backup.secret_key, aside)
                call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
        except (DatabaseError, sqlite3.Error, OSError) as error:
            raise CommandError(f"Cannot restore: {schema.cause(error)}") from None
        self.say(f"Restored {sum(backup.counts.values()):,} rows, as they stood at {backup.made_at}.")
        if not occupied:
            shutil.rmtree(aside, ignore_errors=True)
        elif aside.exists():
            self.say(f"The files that this replaced are in {aside}.")

    def say(self, message: str) -> None:
        if self.verbosity:
            self.stdout.write(message)
            self.stdout.flush()

    def keep_servers_out(self, held: ExitStack) -> None:
        """One that starts meanwhile waits for the restore to end."""
        held.enter_context(crew.turn_to_start())
        serving = locks.named("serving")
        held.callback(serving.release)
        if not serving.try_alone():
            raise CommandError("The site is running. Stop every `serve` process, then restore.")

    def restore_key(self, key: str, aside: Path) -> None:
        if key == settings.SECRET_KEY:
            return
        path = settings.DATA_DIR / "secret_key"
        if path.exists():
            write_atomically(aside / path.name, path.read_bytes())
        write_atomically(path, key.encode())
        if text("MESA_SECRET_KEY"):
            self.stderr.write(
                f"MESA_SECRET_KEY is not the backup's key, which is now in {path}. "
                "Set it to that, or everyone is signed out and guests lose their matches."
            )
