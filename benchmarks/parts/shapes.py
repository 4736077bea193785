"""Whether a move costs more late in a match, or in another game."""

import statistics
from collections import defaultdict

from benchmarks.load.driver import median, play, run, sit, stand
from benchmarks.report import Report
from benchmarks.servers.mesa import Mesa

TABLES = {
    "Chess": ("chess", 2),
    "Damas": ("draughts", 2),
    "Truco, 2 seats": ("truco", 2),
    "Truco, 4 seats": ("truco", 4),
    "UNO, 2 seats": ("uno", 2),
    "UNO, 4 seats": ("uno", 4),
}


async def plies(report: Report) -> None:
    count, ratios = report.size(100, 20), []
    with Mesa() as server:
        tables = server.open_tables(count, 290 + 14 * report.rounds)
        young = server.open_tables(report.rounds * count, 18)
        late = await sit(server, tables)
        await play(late, 280)
        for number in range(report.rounds):
            early = await sit(server, young[number * count :][:count])
            await play(early, 4)
            ratios.append((await play(late, 294 + 14 * number)).cpu / (await play(early, 18)).cpu)
            stand(early)
        stand(late)
    ratio = statistics.median(ratios)
    report.figure("CPU a move, about ply 300 against ply 10", f"{ratio:.2f}x")


async def games(report: Report) -> None:
    count, length, runs = report.size(50, 10), 54, defaultdict(list)
    with Mesa() as server:
        tables = {
            name: server.open_tables(report.rounds * count, length, *kind) for name, kind in TABLES.items()
        }
        for number in range(report.rounds):
            for name in TABLES:
                runs[name].append(await run(server, tables[name][number * count :][:count], 4, length))
    for name in list(TABLES)[1:]:
        ratio = median(runs[name]).cpu / median(runs["Chess"]).cpu
        report.figure(f"CPU a move against chess: {name}", f"{ratio:.2f}x")
