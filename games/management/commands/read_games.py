import json
import os
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.notation import MAX_BYTES, Record, Unreadable, read_score, scores


class Command(BaseCommand):
    help = "Prints a PGN or PDN file as JSON, a game a line. A game that cannot be read is named on stderr."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", help="a PGN or PDN file, or - for standard input")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        try:
            self._read(file)
            self.stdout.flush()
        except BrokenPipeError:
            # Whoever was reading, such as `head`, has had enough. Python flushes once more as it exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

    def _read(self, file: str) -> None:
        refused = total = 0
        try:
            for score in scores(_contents(file)):
                total += 1
                try:
                    self._print(score.number, read_score(score))
                except Unreadable as error:
                    refused += 1
                    self.stderr.write(str(error))
        except Unreadable as error:
            raise CommandError(str(error)) from None
        if refused:
            raise CommandError(f"{refused} of {total} games could not be read.")

    def _print(self, number: int, record: Record) -> None:
        names = ("game", "tags", "actions", "fen", "result", "rules", "position")
        self.stdout.write(json.dumps({name: getattr(record, name) for name in names}))
        if record.warning:
            self.stderr.write(f"Game {number}: {record.warning}", self.style.WARNING)


def _contents(name: str) -> bytes:
    """One byte past the limit is enough to refuse a file of any size."""
    if name == "-":
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    try:
        with Path(name).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise CommandError(f"Cannot open {name}: {error.strerror}.") from None
