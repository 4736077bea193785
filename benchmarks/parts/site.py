"""What is not a move: long lists, the damas move generator, starting up, and a table page's weight."""

import json
import os
import re
import shutil
import statistics
import sys
import time

from playwright.async_api import async_playwright

from benchmarks.load.wire import HOST
from benchmarks.report import Report
from benchmarks.servers.mesa import Mesa, postgres_database, site_environment
from benchmarks.servers.process import KEPT, environment, fetch, output
from games.engines import GAMES

SIZES = (100_000, 1_000_000)
RIVALS = ("py-draughts", "pydraughts")


async def lists(report: Report) -> None:
    columns, sizes = [], (2000, 4000) if report.quick else SIZES
    for database in ("SQLite", "PostgreSQL")[: 1 + ("MESA_TEST_POSTGRES_URL" in os.environ)]:
        rounds = [[_time_lists(database, size) for size in sizes] for _ in range(report.rounds)]
        small, large = (
            {name: statistics.median(each[name] for each in figures) for name in figures[0]}
            for figures in zip(*rounds, strict=True)
        )
        columns += [small, large]
        report.list_columns += [f"{database}, {size:,}" for size in sizes]
        growth, slowest = max(large[name] / small[name] for name in small), max(large.values())
        measure, measured = (
            f"Lists at {sizes[1]:,} matches against {sizes[0]:,}, {database}",
            f"at worst {growth:.2f}x and {slowest:.0f} ms",
        )
        report.figure(measure, measured)
    report.lists = [(name, *(f"{column[name]:.1f}" for column in columns)) for name in columns[0]]


def _time_lists(database: str, size: int) -> dict[str, float]:
    name = f"lists_0_2_{size}"  # they are kept, so the name changes with what is in them
    env = site_environment(KEPT / name)
    if database == "PostgreSQL":
        env["DATABASE_URL"] = postgres_database(name, afresh=False)
    return json.loads(output([sys.executable, "-m", "benchmarks.lists", str(size)], env))


async def perft(report: Report) -> None:
    for rival, depth in zip(
        RIVALS, ("3", "3") if report.quick else ("6", "4"), strict=True
    ):  # the second would take minutes at the first's
        if not (KEPT / rival).exists():
            output([sys.executable, "-m", "pip", "install", "--quiet", "--target", KEPT / rival, rival])
        command = [sys.executable, "-m", "benchmarks.perft", "--rival", "--depth", depth]
        printed = output(command, environment(PYTHONPATH=KEPT / rival))
        (leaves, ours), (their_leaves, theirs) = re.findall(r"(\d+) leaves.*, ([\d,]+) a second", printed)
        if leaves != their_leaves:
            raise RuntimeError(f"{rival} counts {their_leaves} leaves, and we count {leaves}")
        ratio = int(ours.replace(",", "")) / int(theirs.replace(",", ""))
        measured = f"{ratio:.1f}x: {ours} leaves a second against {theirs}"
        report.figure(f"Damas perft {depth} against {rival}", measured)


async def start(report: Report) -> None:
    first, later, megabytes = [], [], []
    for _ in range(report.rounds):
        began = time.perf_counter()
        with Mesa() as server:
            fetch(server.port(), "/")
            first.append(time.perf_counter() - began)
            server.kill()
            began = time.perf_counter()
            fetch(server.port(), "/")
            later.append(time.perf_counter() - began)
            time.sleep(1)
            megabytes.append(server.megabytes())
    memory, fresh, again = map(statistics.median, (megabytes, first, later))
    report.figure("Idle memory", f"{memory:.0f} MB")
    measured = f"{again:.1f} s; {fresh:.1f} s the first time, which makes the database"
    report.figure("Start to first page", measured)


async def page(report: Report) -> None:
    """All that a visitor's browser fetches with an empty cache, headers included."""
    weights = {}
    with Mesa() as server:
        tables = {game: server.open_tables(1, 2, game) for game in GAMES}
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
            for game, (table,) in tables.items():
                tab = await browser.new_page(viewport={"width": 360, "height": 640}, service_workers="block")
                await tab.goto(f"http://{HOST}:{server.port()}/m/{table.id}/", wait_until="networkidle")
                sizes = await tab.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
                weights[game] = sum(sizes) / 1000
    measured = ", ".join(f"{game} {weight:.0f} kB" for game, weight in weights.items())
    report.figure("A table page's first load", measured)
