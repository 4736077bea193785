"""The page around the game: the waiting room, offers, the replay and the layout."""

import pytest
from playwright.sync_api import expect

from tests.support.duels import marked, move, piece, tap
from tests.support.tables import BLITZ, ONE_DAY

GEOMETRY = """() => ({
    game: JSON.stringify(document.querySelector(".board").getBoundingClientRect()),
    overflow: [document.documentElement, document.querySelector("#table")]
        .flatMap((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]),
})"""


def test_a_visitor_takes_an_unrated_seat_as_a_guest(people, new_page):
    table = people[0].api("matches/", {"game": "draughts", "private": True})
    page = new_page()
    page.goto(f"/m/{table['id']}/")
    page.get_by_role("button", name="Jogar como visitante").click()
    expect(page.locator(".plate[data-you]")).to_be_visible()
    assert people[0].api(f"matches/{table['id']}/")["status"] == "playing"


def test_the_link_to_a_table_of_ten_is_in_sight(people, new_page):
    table = people[0].api("matches/", {"game": "uno", "seats": 10, "private": True})
    page = new_page(locale="en", storage_state=people[0].cookies)
    page.goto(f"/m/{table['id']}/")
    expect(page.locator("#room-seats")).to_contain_text("9 free seats")
    for width, height in [(360, 640), (640, 360)]:
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator("#copy-link")).to_be_in_viewport(ratio=1)


def test_a_challenge_is_declined(people, new_page):
    table = people[0].api("matches/", {"game": "chess", "opponent": people[1].name})
    page = new_page(locale="en", storage_state=people[1].cookies)
    page.goto(f"/m/{table['id']}/")
    expect(page.locator("#room-headline")).to_have_text(f"{people[0].name} challenges you!")
    page.get_by_role("button", name="Decline").click()
    expect(page.locator("#result")).to_contain_text("You declined the invitation")


def test_a_held_seat_joins_with_a_cut_and_partners_stay_together(people, new_page):
    table = people[0].api("matches/", {"game": "truco", "join": False})
    host, friend = (new_page(locale="en", storage_state=person.cookies) for person in people)
    for page in (host, friend):
        page.goto(f"/m/{table['id']}/")
    friend.get_by_role("button", name=f"Team up with {people[0].name}").click()
    expect(host.locator("#room-seats")).to_contain_text(f"partner: {people[1].name}")
    for missing in ("2 more players", "1 more player"):
        expect(host.locator("#room-headline")).to_contain_text(missing)
        host.click("#add-bot")
    expect(host.locator("#room")).to_be_hidden()
    first, second = (person.api(f"matches/{table['id']}/") for person in people)
    assert abs(first["you"] - second["you"]) == 2
    assert len([cut for cut in first["shuffle"]["cuts"] if cut]) == 2


def test_a_takeback_a_draw_and_the_replay(duel):
    match = duel("chess")
    page = match.page(0)
    tap(page, "e2", "e4")
    page.click("#offer-takeback")
    match.wait_for(page, "e2e4", "offer:takeback")
    match.act(1, "accept:takeback")
    expect(piece(page, "e2")).to_have_attribute("data-piece", "white-pawn")
    tap(page, "d2", "d4")
    expect(page.locator("#moves button")).to_have_text(["d4"])
    match.act(1, "offer:draw")
    expect(page.locator("#offer-text")).to_contain_text("offers a draw")
    assert marked(page, "last") == ["d2", "d4"]
    page.click("#offer-yes")
    expect(page.locator("#result")).to_contain_text("Draw agreed")

    page.reload()
    page.click("#step-back")
    expect(piece(page, "d2")).to_have_attribute("data-piece", "white-pawn")
    page.keyboard.press("ArrowRight")
    expect(piece(page, "d4")).to_have_attribute("data-piece", "white-pawn")
    assert "1. d4 1/2-1/2" in page.request.get(page.get_attribute("#export", "href")).text()


def test_a_spectator_follows_and_cannot_move(duel, new_page):
    match = duel("draughts")
    page = new_page(locale="en")
    page.goto(match.url)
    tap(page, "c3")
    assert marked(page, "selected") == []
    match.act(0, "c3-d4")
    expect(piece(page, "d4")).to_have_attribute("data-piece", "white-pedra")
    expect(page.locator("#quit")).to_be_hidden()


def test_a_correspondence_move_waits_for_confirmation(duel):
    def prefer_to_confirm(page):
        page.goto("/accounts/preferences/")
        page.check("[name=confirm_moves]")
        with page.expect_navigation():
            page.press("[name=confirm_moves]", "Enter")

    match = duel("draughts", clock=ONE_DAY)
    page = match.page(0, before=prefer_to_confirm)
    tap(page, "c3", "d4")
    page.click("#status-no")
    tap(page, "c3", "b4")
    page.keyboard.press("Enter")
    match.wait_for(page, "c3-b4")


def test_a_bot_game_has_hints(people, new_page):
    table = people[0].api("matches/", {"game": "draughts", "bots": [1]})
    page = new_page(storage_state=people[0].cookies)
    page.goto(f"/m/{table['id']}/")
    page.wait_for_selector("#status[data-kind=turn]")
    page.click("#hint")
    expect(page.locator("[data-hint]")).to_have_count(2)
    legal = people[0].api(f"matches/{table['id']}/")["legal"]
    assert marked(page, "hint") in [sorted(action.split("-")) for action in legal]


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (1440, 900)])
def test_nothing_scrolls_or_jumps_during_play(duel, size):
    match = duel("chess", clock=BLITZ)
    match.act(0, "a2a3")  # These two stop the abort timer, which a busy machine could run out.
    match.act(1, "a7a6")
    page = match.page(0, width=size[0], height=size[1])
    first = page.evaluate(GEOMETRY)
    assert first["overflow"] == [0, 0, 0, 0]
    move(page, "e2", "e4")
    match.wait_for(page, "a2a3", "a7a6", "e2e4")
    match.act(1, "offer:draw")
    expect(page.locator("#offer-yes")).to_be_in_viewport(ratio=1)
    assert page.evaluate(GEOMETRY) == first
    page.click("#quit")
    page.click("#status-yes")
    expect(page.locator("#result")).to_be_in_viewport(ratio=1)
    assert page.evaluate(GEOMETRY)["overflow"] == [0, 0, 0, 0]
    page.click("#close-result")  # on an upright phone the board had made room for it
    assert page.evaluate(GEOMETRY) == first


@pytest.mark.parametrize(("width", "height"), [(360, 640), (390, 844)])
def test_the_result_leaves_the_mated_king_in_sight(duel, width, height):
    match = duel("chess")
    page = match.page(0, width=width, height=height)
    for ply, action in enumerate(["f2f3", "e7e5", "g2g4", "d8h4"]):
        match.act(ply % 2, action)
    expect(page.locator("#rematch-yes")).to_be_in_viewport(ratio=1)
    board = page.locator(".board").bounding_box()
    assert board["y"] + board["height"] <= page.locator("#result").bounding_box()["y"]
    assert page.evaluate(GEOMETRY)["overflow"] == [0, 0, 0, 0]
    page.click("#step-first")
    expect(page.locator("#result")).to_be_hidden()
    assert page.locator(".board").bounding_box()["width"] == width
