"""The Markdown that the benchmark prints."""

import os
import platform
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from .load.driver import Run


@dataclass
class Report:
    rounds: int
    targets: list[tuple[str, ...]] = field(default_factory=list)
    runs: list[tuple[str, ...]] = field(default_factory=list)
    lists: list[tuple[str, ...]] = field(default_factory=list)
    loads: list[float] = field(default_factory=lambda: [os.getloadavg()[0]])

    def target(self, measure: str, target: str, measured: str, met: bool) -> None:
        self.targets.append((measure, target, measured, "yes" if met else "**no**"))

    def run(self, name: str, run: Run) -> None:
        places = (0, 2, 1, 1, 2, 0)
        self.runs.append((name, *(f"{figure:,.{n}f}" for figure, n in zip(run, places, strict=True))))

    def __str__(self) -> str:
        tables = {
            "Measure | Target | Measured | Met": self.targets,
            "Server and load | Moves/s | CPU ms a move | p50 ms | p99 ms | Client's CPU ms | MB": self.runs,
            "Milliseconds | SQLite, 100,000 | 1,000,000 | PostgreSQL, 100,000 | 1,000,000": self.lists,
        }
        machine = (
            f"{os.cpu_count()} cores of {_processor()}, Python {platform.python_version()}. "
            f"Medians of {self.rounds} rounds. Load average {self.loads[0]:.1f} before, "
            f"and at most {max(self.loads):.1f} after a part."
        )
        return "\n\n".join([*(_table(head, rows) for head, rows in tables.items() if rows), machine])


def _table(head: str, rows: Iterable[tuple[str, ...]]) -> str:
    lines = [f"| {head} |", "|---" * (head.count("|") + 1) + "|"]
    return "\n".join(lines + [f"| {' | '.join(row)} |" for row in rows])


def _processor() -> str:
    with suppress(OSError):
        if model := re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text()):
            return model[1]
    return platform.machine()
