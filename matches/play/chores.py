"""A chore is work that `serve` repeats with nobody asking. `config/listeners.py` lists them."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from . import database


@dataclass(frozen=True)
class Chore:
    seconds: float
    """The rest between two rounds."""
    work: Callable[[], Awaitable[object]]


def blocking(seconds: float, work: Callable[[], object]) -> Chore:
    """A chore that uses the database, and so runs on another thread."""
    return Chore(seconds, lambda: database.run(work))
