"""A first visit to a table, with an empty cache, over a slow 4G link."""

import shutil
import statistics

from playwright.async_api import Browser, async_playwright

from benchmarks.load.wire import HOST
from benchmarks.report import Report
from benchmarks.servers.mesa import Mesa
from games.engines import GAMES

SLOW_4G = {"offline": False, "latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 0.75e6 / 8}

# Seconds until the frame that first holds the pieces or cards, and until the controls work.
WATCH = """window.seen = (selector) => new Promise((found) => {
    const look = () =>
        document.querySelector(selector) ? found(performance.now() / 1000) : requestAnimationFrame(look);
    look();
});
window.moments = Promise.all([seen("#game :is([data-piece], .hand-card)"), seen("[data-ready]")]);"""


async def visit(report: Report) -> None:
    with Mesa() as server:
        tables = {game: server.open_tables(1, 2, game)[0] for game in GAMES}
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
            for game, table in tables.items():
                address = f"http://{HOST}:{server.port()}/m/{table.id}/"
                await _visit(browser, address)  # The server reads its templates once.
                visits = [await _visit(browser, address) for _ in range(report.rounds)]
                drawn, ready, requests = map(statistics.median, zip(*visits, strict=True))
                measured = (
                    f"drawn in {drawn:.2f} s, after {requests:.0f} requests; all working in {ready:.2f} s"
                )
                report.figure(f"A first visit to a table on slow 4G: {game}", measured)


async def _visit(browser: Browser, address: str) -> tuple[float, float, int]:
    tab = await browser.new_page(viewport={"width": 360, "height": 640}, locale="pt-BR")
    tools = await tab.context.new_cdp_session(tab)
    await tools.send("Network.emulateNetworkConditions", SLOW_4G)
    await tab.add_init_script(WATCH)
    await tab.goto(address, wait_until="commit")
    drawn, ready = await tab.evaluate("moments")
    ends = await tab.evaluate("performance.getEntriesByType('resource').map((entry) => entry.responseEnd)")
    await tab.close()
    return drawn, ready, 1 + sum(end < drawn * 1000 for end in ends)
