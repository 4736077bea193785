"""Which request runs when. Each piece of work holds its thread until the test lets it go."""

import asyncio
import threading

import pytest

from accounts import effort
from accounts.effort import Lane
from config.pages import turns as module
from tests.support.server import PATIENCE


class Bench:
    def __init__(self):
        self.turns, self.started, self.gates, self.futures = module.Turns(), [], {}, {}

    def ask(self, name, visitor=None, lane=Lane.PAGE, waits=False):
        gate = self.gates[name] = threading.Event()

        def work():
            self.started.append(name)
            if waits:
                effort.step_aside()
            gate.wait(PATIENCE)
            return name

        self.futures[name] = self.turns.run(visitor or name, lane, work)

    async def finish(self, name):
        self.gates[name].set()
        assert await self.futures[name] == name

    async def has_started(self, *names):
        async with asyncio.timeout(PATIENCE):
            while len(self.started) < len(names):
                await asyncio.sleep(0.001)
        await asyncio.sleep(0.02)  # for one that should not have
        assert sorted(self.started) == sorted(names)


@pytest.fixture
async def bench(monkeypatch):
    monkeypatch.setattr(module, "PRESUMED_WAITING_SECONDS", dict.fromkeys(Lane, PATIENCE))
    monkeypatch.setattr(module, "LONGEST_YIELD_SECONDS", PATIENCE)
    bench = Bench()
    yield bench
    for gate in bench.gates.values():
        gate.set()
    await asyncio.gather(*bench.futures.values(), return_exceptions=True)


async def test_two_run_at_once_and_a_move_goes_first(bench):
    for name in "abc":
        bench.ask(name)
    bench.ask("move", lane=Lane.MOVE)
    await bench.has_started("a", "b")
    await bench.finish("a")
    await bench.has_started("a", "b", "move")


async def test_a_visitor_with_many_requests_waits_behind_their_own(bench):
    for name in "abcde":
        bench.ask(name, "greedy")
    bench.ask("other")
    await bench.finish("a")
    await bench.finish("b")
    await bench.has_started("a", "b", "c", "other")


async def test_those_that_wait_give_up_their_place_but_one_visitor_cannot_take_every_thread(bench):
    for name in "abcdef":
        bench.ask(name, "greedy", waits=True)
    bench.ask("other")
    await bench.has_started(*"abcd", "other")


async def test_one_that_is_stuck_gives_up_its_place(bench):
    module.PRESUMED_WAITING_SECONDS[Lane.PAGE] = 0.01
    for name in "abc":
        bench.ask(name)
    await bench.has_started(*"abc")


async def test_heavy_work_goes_one_at_a_time_after_the_pages_and_holds_none_up(bench):
    bench.ask("export", lane=Lane.HEAVY)
    bench.ask("replay", lane=Lane.HEAVY)
    bench.ask("page")
    await bench.has_started("export", "page")
    await bench.finish("export")
    await bench.has_started("export", "page")
    await bench.finish("page")
    await bench.has_started("export", "page", "replay")


async def test_heavy_work_is_not_starved(bench, monkeypatch):
    monkeypatch.setattr(module, "LONGEST_YIELD_SECONDS", 0.01)
    bench.ask("page")
    for name in ("export", "replay"):
        bench.ask(name, lane=Lane.HEAVY)
    await bench.finish("export")
    await bench.has_started("page", "export", "replay")


async def test_a_request_whose_visitor_has_gone_is_not_run(bench):
    for name in "abcd":
        bench.ask(name)
    bench.futures["c"].cancel()
    await bench.finish("a")
    await bench.has_started("a", "b", "d")
