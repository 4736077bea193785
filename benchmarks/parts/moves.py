"""Moves a second and their delay: against the peers, beside idle sockets, and on PostgreSQL."""

import asyncio
from collections import defaultdict
from contextlib import ExitStack

from benchmarks.load.browser import Browser
from benchmarks.load.driver import Run, median, run, sit, stand
from benchmarks.report import Report
from benchmarks.servers.crowded import LongWay, Routed
from benchmarks.servers.mesa import Mesa
from benchmarks.servers.peers import BoardgameIo, Tutorial
from benchmarks.servers.process import Table

MATCHES = 50
WARM, PLIES = 10, 50
LIGHT_RATE = 50
NEWCOMERS = 50


async def peers(report: Report) -> None:
    with ExitStack() as stack:
        servers = [Mesa(), Tutorial(), BoardgameIo(on_files=True), BoardgameIo(on_files=False)]
        tables = {
            s: stack.enter_context(s).open_tables((report.rounds + 1) * MATCHES, PLIES) for s in servers
        }
        full: dict[object, list[Run]] = defaultdict(list)
        light: dict[object, list[Run]] = defaultdict(list)
        for number in range(report.rounds):
            for server in servers:
                full[server].append(
                    await run(server, tables[server][number * MATCHES :][:MATCHES], WARM, PLIES)
                )
        for number in range(report.rounds):
            for server in servers:
                few = tables[server][-MATCHES:][2 * number :][:2]
                light[server].append(await run(server, few, WARM, PLIES, at_once=2, rate=LIGHT_RATE))
    for server in servers:
        report.run(f"{server.name}: 50 matches, flat out", median(full[server]))
    for server in servers:
        report.run(f"{server.name}: light load", median(light[server]))
    ours = median(full[servers[0]]).rate
    for server in servers[1:]:
        ratio = ours / median(full[server]).rate
        report.figure(f"Moves a second against {server.name}", f"{ratio:.2f}x")
    mine, theirs = (median(light[server]).p50 for server in servers[:2])
    measured = f"{mine:.2f} ms against {theirs:.2f} ms"
    report.figure("p50 at light load, against the tutorial consumer", measured)


async def idle(report: Report) -> None:
    """Each idle socket is a signed-in player at a running table. A round is long, to take in the chores."""
    count, plies, sockets = report.size(3 * MATCHES, MATCHES), report.size(200, 30), report.size(5000, 200)
    with Mesa() as bare, Mesa() as crowded:
        tables = {server: server.open_tables(report.rounds * count, plies) for server in (bare, crowded)}
        quiet = crowded.open_tables(sockets // 2, 2)
        crowded.start()
        before = crowded.megabytes()
        idlers = await sit(crowded, quiet)
        await asyncio.sleep(1)
        kilobytes = 1000 * (crowded.megabytes() - before) / sockets
        runs = defaultdict(list)
        for number in range(report.rounds):
            for server in tables:
                runs[server].append(await run(server, tables[server][number * count :][:count], 4, plies))
        if any(wire.transport.is_closing() for idler in idlers for wire in idler.wires):
            raise RuntimeError("An idle socket was closed")
        stand(idlers)
    report.run("Mesa Aberta: 50 longer matches", median(runs[bare]))
    report.run(f"The same, with {sockets:,} idle sockets", median(runs[crowded]))
    share = median(runs[crowded]).rate / median(runs[bare]).rate
    report.figure(f"Moves a second with {sockets:,} idle sockets", f"{share:.0%}")
    report.figure("Memory for an idle socket", f"{kilobytes:.0f} kB")


async def shortcuts(report: Report) -> None:
    with Mesa() as quick, LongWay() as plain:
        tables = {server: server.open_tables(report.rounds * MATCHES, PLIES) for server in (quick, plain)}
        runs = defaultdict(list)
        for number in range(report.rounds):
            for server in tables:
                runs[server].append(
                    await run(server, tables[server][number * MATCHES :][:MATCHES], WARM, PLIES)
                )
        files = [await _cpu_a_static_file(server, tables[server][0]) for server in (quick, plain)]
    measured = f"{median(runs[quick]).cpu:.2f} ms; {median(runs[plain]).cpu:.2f} ms without"
    report.figure("CPU a move with config/wire/shortcuts.py", measured)
    report.figure("CPU a static file with them", f"{files[0]:.2f} ms; {files[1]:.2f} ms without")


async def _cpu_a_static_file(server: Mesa, table: Table) -> float:
    first = Browser(server.port())
    await first.visit(f"/m/{table.id}/")
    before = server.cpu_seconds()
    for _ in range(NEWCOMERS):
        browser = Browser(server.port())
        await asyncio.gather(*(browser.get(file.decode()) for file in first.cached))
        browser.close()
    return 1000 * (server.cpu_seconds() - before) / NEWCOMERS / len(first.cached)


async def postgres(report: Report) -> None:
    """Moves that wait together share a commit, so four processes get both one's load, and four times that."""
    count, runs = report.size(MATCHES, 12), defaultdict(list)
    with Mesa(1) as one, Mesa(2) as two, Routed(4) as four:
        loads = {
            f"one process, {count} matches": (one, count),
            f"two processes, {count} matches, opponents on different ones": (two, count),
            f"four processes, {count} matches, each on one": (four, count),
            f"four processes, {4 * count} matches, each on one": (four, 4 * count),
        }
        tables = {name: server.open_tables(report.rounds * n, PLIES) for name, (server, n) in loads.items()}
        for number in range(report.rounds):
            for name, (server, n) in loads.items():
                runs[name].append(await run(server, tables[name][number * n :][:n], WARM, PLIES, n))
    for name in loads:
        report.run(f"PostgreSQL and Redis, {name}", median(runs[name]))
    alone, _split, spread, each = (median(runs[name]).cpu for name in loads)
    measured = f"{each / alone:.2f}x when each is as busy; {spread / alone:.2f}x when they share one's load"
    report.figure("CPU a move with four processes, against one", measured)
