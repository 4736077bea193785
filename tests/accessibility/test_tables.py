"""axe-core on every state of a table, in both themes."""

import pytest
from playwright.sync_api import expect

from tests.support.cards import after, truco, uno
from tests.support.duels import move, tap
from tests.support.tables import ONE_DAY

pytestmark = pytest.mark.slow

HANDS = ["5c 4h 3d", "2d As 6s", "Ah 2s 7d", "Jc Kd Qs"]
OTHER = "green-1 green-2 green-3"
DESKTOP = {"width": 1440, "height": 900}


def test_the_waiting_room(people, new_page, audit):
    host, guest = people
    match_id = host.api("matches/", {"game": "truco", "private": True})["id"]
    guest.api(f"matches/{match_id}/join/", {"cut": ""})
    for who, cookies in [("host", host.cookies), ("stranger", None)]:
        page = new_page(storage_state=cookies)
        page.goto(f"/m/{match_id}/")
        page.wait_for_selector("#room-seats li")
        page.evaluate("document.querySelectorAll('#room details').forEach((part) => part.open = true)")
        audit(page, who)
    host.api(f"matches/{match_id}/leave/", {})
    page.wait_for_selector("#result")
    audit(page, "called off")
    assert not audit.found, audit.report()


def test_a_chess_match_from_promotion_to_replay(duel, audit):
    match = duel("chess", position="4k3/1P6/8/8/8/8/7p/4K3 w - - 0 1", clock=ONE_DAY)
    page = match.page(0)
    move(page, "b7", "b8")
    page.wait_for_selector(".promotion")
    audit(page, "promotion")
    page.keyboard.press("Enter")
    match.wait_for(page, "b7b8q")
    match.act(1, "e8e7")
    match.act(1, "offer:draw")
    match.people[1].api(f"{match.route}chat/", {"text": "Empate?"})
    page.wait_for_selector("#offer")
    audit(page, "offer")
    page.click("#offer-no")
    page.click("#open-panels")
    for tab in page.get_by_role("tab").all():
        tab.click()
        audit(page, f"{tab.text_content()} panel")
    page.click("#close-panels")
    page.click("#open-planner")
    page.wait_for_selector("#planner .square")
    audit(page, "planner")
    page.click("#plan-close")
    match.act(1, "resign")
    page.wait_for_selector("#rematch-yes")
    audit(page, "result")
    page.click("#step-first")
    audit(page, "replay")
    page.set_viewport_size(DESKTOP)
    page.click("#show-result")
    audit(page, "desktop")
    assert not audit.found, audit.report()


def test_damas_in_play_and_offline(duel, audit):
    sockets = []
    match = duel("draughts", clock={"kind": "fischer", "base": 1800, "increment": 0})
    match.act(0, "c3-d4")
    match.act(1, "f6-e5")

    def watch(page):
        # The first socket is real. Those that would replace it never answer.
        page.route_web_socket(
            "**/ws/matches/**",
            lambda socket: sockets.append(socket) or len(sockets) > 1 or socket.connect_to_server(),
        )

    page = match.page(0, before=watch, width=640, height=360, allow=["WebSocket"])
    tap(page, "d4")
    audit(page, "a capture")
    sockets[0].close()
    page.wait_for_selector("#status[data-kind=link]")
    audit(page, "offline")
    match.act(0, "resign")
    assert not audit.found, audit.report()


def test_truco(arranged, audit):
    table = arranged("truco")
    table.page.clock.resume()
    trick = "play:5c play:2d play:Ah play:Jc"
    for name, state in {
        "a trick taken": after(truco(*HANDS), trick),
        "a raise": after(truco(*HANDS), f"{trick} cover:4h raise"),
        "mão de onze": truco(*HANDS, score=(11, 7)),
        "mão de ferro": truco(*HANDS[:2], rules="mineiro", score=(10, 10)),
    }.items():
        audit(table.show(state).page, name)
    table.resize(**DESKTOP)
    audit(table.show(after(truco(*HANDS), "play:5c"), you=None).page, "watching")
    assert not audit.found, audit.report()


def test_uno(arranged, audit):
    table = arranged("uno")
    table.page.clock.resume()
    stacked = after(uno("red-draw2 blue-1", "wild-draw4 blue-skip green-7", OTHER), "play:red-draw2")
    audit(table.show(stacked, you=1).page, "a stack")
    table.tap("wild-draw4")
    expect(table.page.locator(".uno-colours")).to_be_visible()
    audit(table.page, "colours")
    bluff = after(
        uno("wild-draw4 red-1", "wild yellow-reverse", OTHER, rules="official"), "play:wild-draw4:green"
    )
    audit(table.show(bluff, you=1, options={"target": 500}).page, "a challenge, and a missed call")
    table.happen("challenge").wait()
    expect(table.page.locator(".uno-shown")).to_be_visible()
    audit(table.page, "a hand shown")
    assert not audit.found, audit.report()


@pytest.mark.parametrize("game", ["truco", "uno"])
def test_a_card_match_that_is_over(duel, audit, game):
    match = duel(game, seats=2)
    first = match.snapshot()["to_act"][0]
    match.act(first, match.people[first].api(match.route)["legal"][0])
    match.act(0, "resign")
    page = match.page(1)
    page.get_by_role("button", name="Check this deal").click()
    page.wait_for_selector(".deal-report li")
    audit(page, "deal check")
    page.click("#step-first")
    page.wait_for_selector(".card-seat[data-open]")
    audit(page, "replay")
    assert not audit.found, audit.report()
