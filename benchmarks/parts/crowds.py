"""What many people, or one demanding one, do to the moves of those who are only playing."""

import asyncio
import json
import statistics
import time
from collections import Counter
from contextlib import AsyncExitStack

from benchmarks.load.browser import Answer, Browser
from benchmarks.load.bystanders import bystanders
from benchmarks.load.pages import following_lists
from benchmarks.report import Report
from benchmarks.servers.crowded import Crowded

OPENS_EVERY_SECONDS = 2


async def lobby(report: Report) -> None:
    pages, openings, refusals = report.size(300, 30), report.size(10, 2), Counter[str]()
    with Crowded() as server:
        tables, (host, *sessions) = server.bystanders_tables(), server.arrange("sessions", pages + 1)
        server.arrange("waiting_tables", 50)
        opener, redraws = Browser(server.port(), refusals, host), list[float]()
        async with AsyncExitStack() as held:
            for session in sessions:
                browser = Browser(server.port(), refusals, session)
                await browser.get("/lobby/")
                await held.enter_async_context(following_lists(browser, True, redraws.append))
            await asyncio.sleep(2)
            async with bystanders(server, tables) as felt:
                redraws.clear()
                for _ in range(openings):
                    opening = opener.ask("POST", "/api/v1/matches/", b'{"game": "chess"}')
                    await asyncio.gather(opening, asyncio.sleep(OPENS_EVERY_SECONDS))
    every = felt.seconds * pages / len(redraws)
    outcome = f"each page redraws every {every:.1f} s, in {1000 * statistics.median(redraws):.0f} ms"
    report.crowd(f"{pages} pages show 50 open tables, and one opens every 2 s", felt, refusals, outcome)


async def burst(report: Report) -> None:
    """Each is a first-time visitor, so a guest's account and a session are made too."""
    people, refusals = report.size(120, 20), Counter[str]()

    async def start(browser: Browser) -> float:
        began = time.perf_counter()
        answer = await browser.submit("/play/", game="chess", level=1)
        table = await browser.socket(f"/ws/matches/{answer.headers['location'].split('/')[2]}/")
        await table.expect(b'"status":"playing"')
        return time.perf_counter() - began

    with Crowded() as server:
        tables = server.bystanders_tables()
        await start(Browser(server.port()))
        async with bystanders(server, tables) as felt:
            seconds = await asyncio.gather(*(start(Browser(server.port(), refusals)) for _ in range(people)))
    outcome = f"the last has its table after {max(seconds):.1f} s"
    report.crowd(f"{people} visitors start bot games at the same moment", felt, refusals, outcome)


async def replays(report: Report) -> None:
    actions = report.size(10_000, 1000)

    async def as_a_page_does(browser: Browser, match: str) -> list[Answer]:
        """The moves, and the positions at both ends: static/js/table/record.js."""
        ends = [f"replay/?cursor={cursor}" for cursor in (0, actions - 250, actions)]
        log = [f"log/?cursor={cursor}" for cursor in range(0, actions + 1, 1000)]
        return [await browser.get(match + route) for route in ends + log]

    async def all_at_once(browser: Browser, match: str) -> list[Answer]:
        return [await browser.get(f"{match}replay/")]

    with Crowded() as server:
        tables, match = server.bystanders_tables(), f"/api/v1/matches/{server.arrange('long_uno', actions)}/"
        for name, fetch in (("open", as_a_page_does), ("fetch every frame of", all_at_once)):
            refusals = Counter[str]()
            async with bystanders(server, tables) as felt:
                got = await asyncio.gather(
                    *(fetch(Browser(server.port(), refusals), match) for _ in range(10))
                )
            outcome = (
                f"{sum(len(answer.body) for answer in got[0]) / 1e6:.2f} MB each, compressed, in "
                f"{felt.seconds:.1f} s; {max(felt.megabytes) - felt.megabytes[0]:.0f} MB more memory"
            )
            report.crowd(f"10 people {name} an UNO match of {actions:,} actions", felt, refusals, outcome)
    if len(json.loads(got[0][0].content)["frames"]) != actions + 1:
        raise RuntimeError("The replay lacks frames")


async def exports(report: Report) -> None:
    downloads, matches, refusals = 19, report.size(200, 20), Counter[str]()
    with Crowded() as server:
        tables, name = server.bystanders_tables(), server.arrange("history", matches, 80)
        path, visitor, front = f"/api/v1/users/{name}/export/?game=chess", Browser(server.port()), []
        await visitor.get("/")
        async with bystanders(server, tables) as felt:
            files = asyncio.gather(*(Browser(server.port(), refusals).get(path) for _ in range(downloads)))
            while not files.done():
                began = time.perf_counter()
                await visitor.get("/")
                front.append(time.perf_counter() - began)
                await asyncio.wait([files], timeout=1)
        before = server.cpu_seconds()
        alone = await Browser(server.port(), refusals).get(path)  # the twentieth, and last within the limit
        cost = (server.cpu_seconds() - before) / matches
    if any(file.content.count(b"[Event ") != matches for file in [*await files, alone]):
        raise RuntimeError("An export lacks matches")
    outcome = (
        f"{1000 * felt.cpu_seconds / downloads / matches:.1f} ms of CPU a match, the moves' included, "
        f"and {1000 * cost:.1f} ms with nobody playing; "
        f"the front page takes {1000 * statistics.median(front):.0f} ms"
    )
    report.crowd(f"{downloads} visitors export {matches} chess games of 80 plies", felt, refusals, outcome)


async def oversized(report: Report) -> None:
    body = json.dumps({"game": "chess", "bots": [9] * 120_000}, separators=(",", ":")).encode()
    with Crowded() as server:
        (session,) = server.arrange("sessions", 1)
        browser, times = Browser(server.port(), session=session), []
        for _ in range(5):
            began = time.perf_counter()
            answer = await browser.ask("POST", "/api/v1/matches/", body)
            times.append(1000 * (time.perf_counter() - began))
    measured = f"{answer.status} in {statistics.median(times):.0f} ms and {len(answer.content)} bytes"
    report.figure("A request with a list of 120,000 items", measured)


async def takebacks(report: Report) -> None:
    most = report.size(300, 60)
    with Crowded() as server:
        half, whole = (server.arrange("takebacks", count) for count in (most // 2, most))
    measured = f"{whole:.0f} ms of CPU; {half:.0f} ms with half as many"
    report.figure(f"Reading a game with {most} takebacks from the database", measured)


async def inbox(report: Report) -> None:
    matches = report.size(300, 40)
    with Crowded() as server:
        cold, warm, size = server.arrange("inbox", matches, 40)
    measured = f"{warm:.0f} ms of CPU and {size:.0f} kB; {cold:.0f} ms when no table is in memory"
    report.figure(f"The inbox with {matches} games", measured)
