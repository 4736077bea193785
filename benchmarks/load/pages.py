"""What our pages' scripts ask of the server once they have loaded."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing

from .browser import Browser
from .wire import Wire

CALM_SECONDS = 1
PING_SECONDS = 10
ASK_SECONDS = 4


@asynccontextmanager
async def following_lists(
    browser: Browser, tables: bool, redrawn: Callable[[float], object] = float, own_match: str = ""
) -> AsyncIterator[None]:
    """As static/js/lobby/nudges.js: fetches at a nudge, and then at most once in each calm spell."""
    paths = {"lobby": "/lobby/tables/"} if tables else {}
    paths |= {"matches": "/inbox/count/"} if "sessionid" in browser.cookies else {}
    nudged = {topic: asyncio.Event() for topic in paths}

    def hear(text: bytes) -> None:
        message = json.loads(text)
        if message["type"] == "error":
            browser.refusals[message["code"]] += 1
        elif message["type"] in nudged and message.get("id") != own_match:
            nudged[message["type"]].set()

    async def refetch(topic: str) -> None:
        while True:
            nudged[topic].clear()
            await asyncio.gather(fetch(topic), asyncio.sleep(CALM_SECONDS))
            await nudged[topic].wait()

    async def fetch(topic: str) -> None:
        began = time.perf_counter()
        await browser.get(paths[topic])
        redrawn(time.perf_counter() - began)

    wire = await browser.socket("/ws/lobby/" if tables else "/ws/lobby/?tables=no")
    wire.on_text = hear
    fetching = [asyncio.create_task(refetch(topic)) for topic in paths]
    try:
        yield
    finally:
        wire.transport.close()
        for task in fetching:
            if not task.cancel():
                task.result()


@asynccontextmanager
async def at_table(browser: Browser, match_id: str) -> AsyncIterator[Wire]:
    """Opens a table's page. The wire's inbox gets the snapshots, and nothing else."""

    def hear(text: bytes) -> None:
        if text.startswith(b'{"type":"snapshot"'):
            wire.inbox.put_nowait(text)
        elif (message := json.loads(text))["type"] == "error":
            browser.refusals[message["code"]] += 1
        elif message["type"] == "probe":
            wire.send(text.decode())

    async def keep_asking() -> None:
        pinged = time.monotonic()
        while True:
            wire.send('{"type": "absence"}')
            await asyncio.sleep(ASK_SECONDS)
            if time.monotonic() - pinged > PING_SECONDS:
                pinged = time.monotonic()
                wire.send('{"type": "ping"}')
                wire.send('{"type": "measure"}')

    await browser.visit(f"/m/{match_id}/")
    wire = await browser.socket(f"/ws/matches/{match_id}/")
    wire.on_text = hear
    with closing(wire.transport):
        async with following_lists(browser, tables=False, own_match=match_id):
            await browser.get(f"/api/v1/matches/{match_id}/replay/?cursor=0")
            asking = asyncio.create_task(keep_asking())
            try:
                yield wire
            finally:
                asking.cancel()
