import re

from playwright.sync_api import expect

LONG_UNO = "from benchmarks.servers.crowd_data import long_uno; print(long_uno(1100))"


def test_a_long_match_fetches_the_positions_that_are_looked_at(server, new_page):
    match_id, page, fetched = server.python(LONG_UNO).strip(), new_page(1280, 800, allow=["ERR_FAILED"]), []
    page.on("request", lambda request: fetched.extend(re.findall(r"replay/(.*)", request.url)))
    page.goto(f"/m/{match_id}/")
    moves = page.locator("#moves button")
    expect(moves).to_have_count(1100)

    page.keyboard.press("ArrowLeft")
    expect(moves.nth(1098)).to_have_attribute("aria-current", "step")
    assert fetched == ["?cursor=0", "?cursor=1000"]

    page.route("**/replay/?cursor=500", lambda route: route.abort(), times=1)
    moves.nth(599).dispatch_event("click")
    expect(page.locator("#status")).to_contain_text("não carregou")
    moves.nth(599).dispatch_event("click")
    expect(moves.nth(599)).to_have_attribute("aria-current", "step")
    assert set(fetched) == {"?cursor=0", "?cursor=500", "?cursor=1000"}
