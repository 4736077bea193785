"""The benchmark's own parts. Nothing here is timed."""

import asyncio
import json

import pytest
from websockets.frames import Frame, Opcode

from benchmarks.load import driver, games
from benchmarks.load.browser import Browser
from benchmarks.load.pages import at_table
from benchmarks.load.wire import Wire, frame
from benchmarks.servers.mesa import Mesa
from benchmarks.servers.peers import Tutorial


@pytest.mark.parametrize("piece", [1, 7, 100_000])
def test_the_client_reads_frames_however_they_are_cut(piece):
    texts = [b"a" * size for size in (0, 125, 126, 1000)]
    data = b"HTTP/1.1 101 Switching Protocols\r\n\r\n"
    data += b"".join(Frame(Opcode.TEXT, text).serialize(mask=False) for text in texts)
    wire, heard = Wire(), []
    wire.on_text = heard.append
    for start in range(0, len(data), piece):
        wire.data_received(data[start : start + piece])
    assert heard == texts


def test_the_client_masks_what_it_sends():
    assert frame(b"Hello") == bytes.fromhex("818537fa213d7f9f4d5158")  # RFC 6455, section 5.7


def test_a_seed_gives_one_game():
    assert games.chess(1, 30) == games.chess.__wrapped__(1, 30) != games.chess(2, 30)


@pytest.mark.slow
@pytest.mark.parametrize("kind", [Mesa, Tutorial])
def test_a_move_that_the_server_does_not_hold_fails_the_run(kind):
    with kind() as server:
        tables = server.open_tables(2, 12)
        asyncio.run(driver.run(server, tables, warm=4, until=10))
        assert [table.played for table in tables] == [10, 10]
        tables[1].played += 1
        with pytest.raises(RuntimeError, match=f"does not hold the moves played at table {tables[1].id}"):
            server.check()
        tables[1].played -= 1


async def test_the_browser_keeps_its_cookies_caches_files_and_counts_refusals(server):
    browser = Browser(server.port)
    await browser.visit("/")
    assert browser.cached and not browser.refusals
    match_id = (await browser.submit("/play/", game="chess")).headers["location"].split("/")[2]
    async with at_table(browser, match_id) as wire:
        assert json.loads(await wire.expect(b"snapshot"))["you"] is not None
    await browser.get("/nowhere/")
    browser.close()
    assert browser.refusals == {"404 for GET /nowhere/": 1}
