"""A Swiss of 500: how soon a round's tables are ready, and what its crowd does to other people's moves."""

import asyncio
import json
import random
import re
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing

from benchmarks.load.browser import Browser
from benchmarks.load.bystanders import bystanders
from benchmarks.load.pages import following_lists
from benchmarks.report import Report
from benchmarks.servers.crowded import Crowded

RESULTS_A_SECOND = 5
BOARD = re.compile(r'data-small-board="(\w+)"')


async def swiss(report: Report) -> None:
    size, rounds, refusals = report.size(500, 20), report.size(3, 2), Counter[str]()
    with Crowded() as server:
        tables = server.bystanders_tables()
        cup_id, own, sessions = server.arrange("swiss", size, rounds + 1)
        route, organiser = f"/api/v1/tournaments/{cup_id}/", Browser(server.port(), refusals, own)
        players = {int(entry): Browser(server.port(), refusals, key) for entry, key in sessions.items()}
        seconds, chance, seen = [], random.Random(1), Counter[str]()

        async def finish(pairing: dict) -> None:
            (match_id,), loser = pairing["matches"], players[chance.choice(pairing["entries"])]
            await loser.ask("POST", f"/api/v1/matches/{match_id}/actions/", b'{"seq": 0, "action": "resign"}')

        for number in range(1, rounds + 1):
            began = time.perf_counter()
            pairings = json.loads((await organiser.ask("POST", f"{route}rounds/", b"{}")).content)["pairings"]
            seconds.append(time.perf_counter() - began)
            if sum(len(pairing["matches"]) for pairing in pairings) != size // 2:
                raise RuntimeError(f"Round {number} does not have its {size // 2} tables")
            for pairing in pairings if number < rounds else ():
                await finish(pairing)

        async with AsyncExitStack() as held:
            for browser in players.values():
                await held.enter_async_context(following_lists(browser, tables=False))
                await held.enter_async_context(on_the_standings(browser, cup_id, seen))
            await asyncio.sleep(3)
            async with bystanders(server, tables) as felt:
                seen.clear()
                for pairing in chance.sample(pairings, len(pairings)):
                    await asyncio.gather(finish(pairing), asyncio.sleep(1 / RESULTS_A_SECOND))
                await asyncio.sleep(2)
        rows = json.loads((await organiser.get(f"{route}rounds/{rounds}/")).content)["pairings"]
        if not all(pairing["result"] for pairing in rows):
            raise RuntimeError("Not every result was counted")
    ready = f"{min(seconds):.1f} to {max(seconds):.1f} s, over {rounds} rounds"
    report.figure(f"A Swiss round of {size} is paired and its {size // 2} tables are ready", ready)
    outcome = f"each page is redrawn every {felt.seconds * size / seen['page']:.1f} s"
    outcome += f"; the server uses {felt.cpu_seconds / felt.seconds:.0%} of a core"
    report.crowd(
        f"{size} pages show the standings, with {RESULTS_A_SECOND} results a second", felt, refusals, outcome
    )


@asynccontextmanager
async def on_the_standings(browser: Browser, cup_id: str, seen: Counter[str]) -> AsyncIterator[None]:
    """As static/js/tournaments/page.js: watches the boards that it is shown, and refetches its own part."""
    fetches, last = [], {}

    def hear(text: bytes) -> None:
        message = json.loads(text)
        seen[message["type"]] += 1
        if message["type"] == "error":
            browser.refusals[message["code"]] += 1
        elif message["type"] == "page" and (ids := BOARD.findall(message["html"])) != last.get("ids"):
            last["ids"] = ids
            boards.send(json.dumps({"type": "watch", "ids": ids}))
        elif message["type"] == "you" and message["stamp"] != last.setdefault("stamp", message["stamp"]):
            last["stamp"] = message["stamp"]
            fetches.append(asyncio.create_task(browser.get(f"/t/{cup_id}/you/")))

    await browser.get(f"/t/{cup_id}/")
    boards, wire = await browser.socket("/ws/boards/"), await browser.socket(f"/ws/tournaments/{cup_id}/")
    boards.on_text = wire.on_text = hear
    with closing(boards.transport), closing(wire.transport):
        yield
    await asyncio.gather(*fetches)
