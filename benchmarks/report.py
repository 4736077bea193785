"""The Markdown that the benchmark prints."""

import os
import platform
import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from .load.bystanders import Felt
from .load.driver import Run


@dataclass
class Report:
    rounds: int
    quick: bool = False
    figures: list[tuple[str, ...]] = field(default_factory=list)
    crowds: list[tuple[str, ...]] = field(default_factory=list)
    runs: list[tuple[str, ...]] = field(default_factory=list)
    lists: list[tuple[str, ...]] = field(default_factory=list)
    list_columns: list[str] = field(default_factory=list)
    loads: list[float] = field(default_factory=lambda: [os.getloadavg()[0]])

    def size(self, full: int, quick: int) -> int:
        return quick if self.quick else full

    def figure(self, measure: str, measured: str) -> None:
        self.figures.append((measure, measured))

    def crowd(self, name: str, felt: Felt, refusals: Counter[str], outcome: str) -> None:
        refused = "; ".join(f"{count} x {what}" for what, count in refusals.most_common(3)) or "0"
        delays = (f"{felt.centile(number):.1f}" for number in (50, 99))
        self.crowds.append((name, *delays, refused, f"{max(felt.megabytes):.0f}", outcome))

    def run(self, name: str, run: Run) -> None:
        places = (0, 2, 1, 1, 2, 0)
        self.runs.append((name, *(f"{figure:,.{n}f}" for figure, n in zip(run, places, strict=True))))

    def __str__(self) -> str:
        tables = {
            "Measure | Measured": self.figures,
            "Meanwhile | A move's p50 ms | p99 ms | Refused | MB | What they got": self.crowds,
            "Server and load | Moves/s | CPU ms a move | p50 ms | p99 ms | Client's CPU ms | MB": self.runs,
            " | ".join(["Milliseconds", *self.list_columns]): self.lists,
        }
        machine = (
            f"{os.cpu_count()} cores of {_processor()}, Python {platform.python_version()}. "
            f"Medians of {self.rounds} rounds. Load average {self.loads[0]:.1f} before, "
            f"and at most {max(self.loads):.1f} after a part."
            + (" A quick run: its figures only show that the parts work." if self.quick else "")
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
