import os
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import Error as DatabaseError
from django.utils import timezone

from config.backups import saving, schema
from config.progress import Progress


class Command(BaseCommand):
    help = "Save the database and the secret key in one file. Safe while serving."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "target", nargs="?", default=".", help="a new file, or a folder for a dated one; here by default"
        )

    def handle(self, *args: Any, target: str, verbosity: int, **options: Any) -> None:
        path, progress = Path(target).expanduser(), Progress(self, "Rows", verbosity)
        try:
            if path.is_dir() or target.endswith(("/", os.sep)):
                path.mkdir(mode=0o700, exist_ok=True)
                path /= f"mesa-{timezone.now():%Y%m%dT%H%M%SZ}.zip"
            if path.exists():
                raise CommandError(f"{path} already exists. Choose another name.")
            saving.save(path, progress)
        except OSError as error:
            raise CommandError(f"Cannot write {path}: {error.strerror}.") from None
        except DatabaseError as error:
            raise CommandError(f"Cannot read the database: {schema.cause(error)}") from None
        if verbosity:
            self.stdout.write(f"Saved {progress.done:,} rows in {path} ({path.stat().st_size:,} bytes).")
            self.stdout.write("It holds the secret key, password hashes and hidden cards: keep it private.")
