"""A hall: hundreds of people behind one address, on one process, each at their own pace."""

import asyncio
import json
import random
import time
from collections import Counter
from collections.abc import Coroutine
from typing import Any

from benchmarks.load.browser import Browser
from benchmarks.load.bystanders import Felt, watching_memory
from benchmarks.load.pages import at_table, following_lists
from benchmarks.load.wire import Wire
from benchmarks.report import Report
from benchmarks.servers.crowded import Crowded
from benchmarks.servers.mesa import PASSWORD

PLAYING, AGAINST_BOTS, WATCHING = 0.48, 0.12, 0.2
"""Shares of the hall. The rest read lists."""
THINKING_SECONDS = (1, 7)
READING_SECONDS = (5, 25)
OPENS_A_TABLE = 0.08
"""The chance of it after each page that a reader reads."""
LISTS = ("/", "/lobby/", "/leaderboards/chess/live/", "/u/person0/", "/u/person1/")


class Hall:
    def __init__(self, port: int, arrival_seconds: float) -> None:
        self.port, self.arrival_seconds = port, arrival_seconds
        self.chance, self.felt, self.refusals = random.Random(0), Felt(), Counter[str]()
        self.sent_at: dict[str, float] = {}
        self.done = Counter[str]()
        self.page_seconds: list[float] = []

    async def arrive(self, number: int, after: float) -> Browser:
        await asyncio.sleep(after * self.arrival_seconds)
        browser = Browser(self.port, self.refusals)
        await browser.visit("/accounts/login/")
        await browser.submit("/accounts/login/", login=f"person{number}", password=PASSWORD)
        if "sessionid" not in browser.cookies:
            self.refusals["not signed in"] += 1
        await browser.visit("/")
        self.done["arrivals"] += 1
        return browser

    async def play(self, number: int, after: float, match_id: str, moves: list[list[Any]]) -> None:
        async with at_table(await self.arrive(number, after), match_id) as wire:
            self.done[match_id] += 1
            while True:
                snapshot = json.loads(await wire.inbox.get())
                if not snapshot["legal"]:
                    continue
                if sent_at := self.sent_at.pop(match_id, None):
                    self.felt.moves.append(time.perf_counter() - sent_at)
                await asyncio.sleep(self.chance.uniform(*THINKING_SECONDS))
                if self.done[match_id] == 2:  # it is timed only once there is someone to get it
                    self.sent_at[match_id] = time.perf_counter()
                _act(wire, snapshot, moves[snapshot["seq"]][1])

    async def play_bots(self, number: int, after: float) -> None:
        browser = await self.arrive(number, after)
        while True:
            answer = await browser.submit("/play/", game="chess", level=1 + number % 3)
            async with at_table(browser, answer.headers["location"].split("/")[2]) as wire:
                while not (snapshot := json.loads(await wire.inbox.get()))["outcome"]:
                    if snapshot["legal"]:
                        await asyncio.sleep(self.chance.uniform(*THINKING_SECONDS))
                        _act(wire, snapshot, self.chance.choice(snapshot["legal"]))
                        self.done["against bots"] += 1

    async def watch(self, number: int, after: float, match_id: str) -> None:
        async with at_table(await self.arrive(number, after), match_id) as wire:
            while True:
                await wire.inbox.get()

    async def read(self, number: int, after: float) -> None:
        browser = await self.arrive(number, after)
        while True:
            path, began = self.chance.choice(LISTS), time.perf_counter()
            await browser.visit(path)
            self.page_seconds.append(time.perf_counter() - began)
            async with following_lists(browser, tables=path in LISTS[:2]):
                await asyncio.sleep(self.chance.uniform(*READING_SECONDS))
            if self.chance.random() < OPENS_A_TABLE:
                await browser.ask("POST", "/api/v1/matches/", b'{"game": "chess"}')


def _act(wire: Wire, snapshot: dict[str, Any], action: str) -> None:
    wire.send(json.dumps({"type": "act", "seq": snapshot["seq"], "action": action}))


def _everyone(room: Hall, people: int, tables: list[Any]) -> list[Coroutine[Any, Any, None]]:
    numbers, moment = iter(range(people)), room.chance.random
    lives = []
    for table in tables:
        together = moment()
        lives += [room.play(next(numbers), together, *table) for _seat in range(2)]
    lives += [room.play_bots(next(numbers), moment()) for _ in range(round(people * AGAINST_BOTS))]
    # As in any hall, a few tables have most of the onlookers.
    lives += [room.watch(next(numbers), moment(), tables[n % 3][0]) for n in range(round(people * WATCHING))]
    return lives + [room.read(number, moment()) for number in numbers]


async def hall(report: Report) -> None:
    people, arrival, stay = report.size(500, 50), report.size(120, 6), report.size(30, 15)
    with Crowded() as server:
        tables = server.arrange("hall", people, round(people * PLAYING / 2), 100)
        room = Hall(server.port(), arrival)
        async with watching_memory(server, room.felt):
            lives = [asyncio.create_task(life) for life in _everyone(room, people, tables)]
            give_up_at = time.monotonic() + 5 * 60
            while room.done["arrivals"] < people and time.monotonic() < give_up_at:
                if (await asyncio.wait(lives, timeout=1, return_when="FIRST_EXCEPTION"))[0]:
                    break
            ended, _going = await asyncio.wait(lives, timeout=stay, return_when="FIRST_EXCEPTION")
            room.felt.moves += [time.perf_counter() - sent_at for sent_at in room.sent_at.values()]
            for life in lives:
                life.cancel()
        await asyncio.gather(*lives, return_exceptions=True)
        for life in ended:
            life.result()
    felt, pages = room.felt, Felt(room.page_seconds)
    outcome = (
        f"{room.done['arrivals']} signed in; {len(felt.moves):,} moves against people and "
        f"{room.done['against bots']:,} against bots; a list's page takes {pages.centile(50):.0f} ms, "
        f"and {pages.centile(99):.0f} at p99; {felt.cpu_seconds / felt.seconds:.0%} of a core"
    )
    report.crowd(f"A hall of {people} people", felt, room.refusals, outcome)
