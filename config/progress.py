"""How far a long command has got."""

import time

from django.core.management.base import BaseCommand

SECONDS = 1


class Progress:
    """A line a second on standard error, and none with `--verbosity 0`."""

    def __init__(self, command: BaseCommand, title: str, verbosity: int, total: int = 0) -> None:
        self.command, self.title, self.verbosity = command, title, verbosity
        self.done, self.total = 0, total
        self._told_at = time.monotonic()

    def advance(self, steps: int = 1) -> None:
        self.done += steps
        if self.verbosity and time.monotonic() - self._told_at >= SECONDS:
            self.command.stderr.write(
                f"{self.title}: {self.done:,} of {max(self.done, self.total):,}", style_func=str
            )
            self._told_at = time.monotonic()
