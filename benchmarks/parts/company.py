"""Moves while the server has other work: bots, sign-ins and spectators."""

import asyncio
import json
import random
import statistics
import time
from collections import Counter

from benchmarks.load.driver import median, play, run, sit, stand
from benchmarks.load.wire import Wire
from benchmarks.report import Report
from benchmarks.servers.mesa import PASSWORD, Mesa
from benchmarks.servers.process import Table, fetch
from games.bots import LEVELS

BOT_GAMES = 8
SIGN_INS_A_SECOND = 2


async def busy(report: Report) -> None:
    count, plies, done = report.size(200, 40), 44, Counter[str]()
    with Mesa() as server:
        trial = server.open_tables(50, 120)
        tables = server.open_tables(report.rounds * count, plies)
        against_bots = server.open_tables(10 * BOT_GAMES, 2, bot=max(LEVELS))
        capacity = (await run(server, trial, 20, 120)).rate
        others = [_play_bots(server, against_bots[n::BOT_GAMES], done) for n in range(BOT_GAMES)]
        tasks = [asyncio.create_task(work) for work in (*others, _sign_in(server, done))]
        began, runs = time.monotonic(), []
        for number in range(report.rounds):
            runs.append(await run(server, tables[number * count :][:count], 4, plies, count, capacity / 2))
        seconds = time.monotonic() - began
        for task in tasks:
            if not task.cancel():
                task.result()
    result = median(runs)
    report.run("Half of capacity, with bots and sign-ins", result)
    bots, sign_ins = done["bots"] / seconds, done["sign-ins"] / seconds
    beside = f"{bots:.1f} top-level bot moves and {sign_ins:.1f} sign-ins a second"
    report.figure("p99 at half of capacity", f"{result.p99:.0f} ms, beside {beside}")


async def _play_bots(server: Mesa, tables: list[Table], done: Counter[str]) -> None:
    """Answers at once, so that the bot is always thinking."""
    chance = random.Random(0)
    for table in tables:
        wire = await Wire.open(server.port(), f"/ws/matches/{table.id}/", table.keys[0])
        while not (snapshot := json.loads(await wire.expect(b"snapshot")))["outcome"]:
            if snapshot["legal"]:
                done["bots"] += snapshot["last"]["source"] == "bot"
                action = chance.choice(snapshot["legal"])
                wire.send(json.dumps({"type": "act", "seq": snapshot["seq"], "action": action}))
        wire.transport.close()


async def _sign_in(server: Mesa, done: Counter[str]) -> None:
    body = {"username": "first", "password": PASSWORD}
    for _ in range(600):
        request = asyncio.to_thread(fetch, server.port(), "/api/v1/tokens/", body)
        await asyncio.gather(request, asyncio.sleep(1 / SIGN_INS_A_SECOND))
        done["sign-ins"] += 1


async def spectators(report: Report) -> None:
    """A snapshot is stamped with the millisecond that it is built in. tests/ counts the encodings."""
    plies, count = report.size(42, 12), report.size(1000, 100)
    with Mesa() as server:
        (table,) = server.open_tables(1, plies)
        sittings, crowd = await sit(server, [table]), []
        for _ in range(count):
            crowd.append(await Wire.open(server.port(), f"/ws/matches/{table.id}/"))
            await crowd[-1].expect(b"snapshot")
        result = await play(sittings, plies, at_once=1, rate=5)
        builds = [len({await wire.expect(b"snapshot") for wire in crowd}) for _ in range(plies - 2)]
        stand(sittings)
    report.run(f"One match with {count:,} spectators", result)
    measured = f"{statistics.mean(builds):.0f} snapshot a move; {result.cpu:.0f} ms of CPU to send it"
    report.figure(f"A snapshot for {count:,} spectators", measured)
