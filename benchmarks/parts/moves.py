"""Moves a second and their delay: against the peers, beside idle sockets, and on PostgreSQL."""

import asyncio
from collections import defaultdict
from contextlib import ExitStack

from benchmarks.load.driver import Run, median, run, sit, stand
from benchmarks.report import Report
from benchmarks.servers.mesa import Mesa
from benchmarks.servers.peers import BoardgameIo, Tutorial

MATCHES = 50
WARM, PLIES = 10, 50
LIGHT_RATE = 50
IDLE_SOCKETS = 5000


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
    for server, times in zip(servers[1:], (3, 3, 1), strict=True):
        ratio = ours / median(full[server]).rate
        report.target(f"Moves a second against {server.name}", f"{times}x", f"{ratio:.2f}x", ratio >= times)
    mine, theirs = (median(light[server]).p50 for server in servers[:2])
    measured = f"{mine:.2f} ms against {theirs:.2f} ms"
    report.target("p50 at light load", "half the tutorial consumer's", measured, mine <= theirs / 2)


async def idle(report: Report) -> None:
    """Each idle socket is a signed-in player at a running table. A round is long, to take in the chores."""
    count, plies = 3 * MATCHES, 200
    with Mesa() as bare, Mesa() as crowded:
        tables = {server: server.open_tables(report.rounds * count, plies) for server in (bare, crowded)}
        quiet = crowded.open_tables(IDLE_SOCKETS // 2, 2)
        crowded.start()
        before = crowded.megabytes()
        idlers = await sit(crowded, quiet)
        await asyncio.sleep(1)
        kilobytes = 1000 * (crowded.megabytes() - before) / IDLE_SOCKETS
        runs = defaultdict(list)
        for number in range(report.rounds):
            for server in tables:
                runs[server].append(await run(server, tables[server][number * count :][:count], 4, plies))
        if any(wire.transport.is_closing() for idler in idlers for wire in idler.wires):
            raise RuntimeError("An idle socket was closed")
        stand(idlers)
    report.run("Mesa Aberta: 50 longer matches", median(runs[bare]))
    report.run("The same, with 5,000 idle sockets", median(runs[crowded]))
    share = median(runs[crowded]).rate / median(runs[bare]).rate
    report.target("Moves a second with 5,000 idle sockets", "90%", f"{share:.0%}", share >= 0.9)
    report.target("Memory for an idle socket", "under 50 kB", f"{kilobytes:.0f} kB", kilobytes < 50)


async def postgres(report: Report) -> None:
    with Mesa(postgres_processes=1) as one, Mesa(postgres_processes=2) as two:
        tables = {server: server.open_tables(report.rounds * MATCHES, PLIES) for server in (one, two)}
        runs = defaultdict(list)
        for number in range(report.rounds):
            for server in tables:
                runs[server].append(
                    await run(server, tables[server][number * MATCHES :][:MATCHES], WARM, PLIES)
                )
    report.run("PostgreSQL and Redis, one process", median(runs[one]))
    report.run("PostgreSQL and Redis, two processes", median(runs[two]))
