"""Conditional moves, notes, the next game and an opponent who has gone, as a player meets them."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import violations
from tests.support.duels import Duel, Person, move, piece
from tests.support.tables import BLITZ, ONE_DAY


@pytest.fixture
def own_duel(chromium, server, new_page):
    """Between two new people, so that no other test's match is anyone's next game."""
    contexts = [chromium.new_context(base_url=server.url) for _ in range(2)]
    people = [Person(context) for context in contexts]
    yield lambda game, **terms: Duel(people, new_page, game, terms)
    for context in contexts:
        context.close()


def try_move(page, start, end):
    page.click(f"#planner [data-square={start}][data-movable]")
    page.click(f"#planner [data-square={end}]")


def test_plans_are_entered_on_the_board_and_answer_each_other(duel):
    match = duel("chess", clock=ONE_DAY)
    page = match.page(1)
    page.click("#open-planner")
    for line in (["e2e4", "e7e5", "g1f3", "b8c6"], ["d2d4", "d7d5"]):
        for action in line:
            try_move(page, action[:2], action[2:])
        page.click("#plan-save")
        expect(page.locator("#plan-prompt")).to_contain_text("Saved")
        page.click("#plan-new")
    expect(page.locator(".plan-line")).to_have_text(["1. d4 d5", "1. e4 e5 2. Nf3 Nc6"])
    assert violations(page) == []
    page.get_by_label("Delete 1. d4 d5").click()
    expect(page.locator(".plan-line")).to_have_count(1)

    white = match.page(0)
    white.click("#open-planner")
    for action in ("e2e4", "e7e5", "g1f3"):
        try_move(white, action[:2], action[2:])
    white.click("#plan-save")
    expect(white.locator("#plan-prompt")).to_contain_text("once you play e4")
    match.act(0, "e2e4")
    match.wait_for(page, "e2e4", "e7e5", "g1f3", "b8c6")
    expect(page.locator("#planner")).to_be_hidden()
    expect(piece(page.locator("#game"), "c6")).to_be_visible()
    expect(page.locator("#open-planner")).to_have_text("Plan ahead")


def test_notes_written_offline_meet_those_of_another_device(duel):
    match = duel("chess")
    phone, laptop = (
        match.page(0, allow=["ERR_FAILED", "status of 409"]),
        match.page(0, width=1280, height=800),
    )
    phone.route("**/note/", lambda route: route.abort())
    phone.click("#open-panels")
    phone.click("#panel-notes-tab")
    phone.fill("#notes", "on the bus")
    expect(phone.locator("#notes-state")).to_contain_text("No connection")
    laptop.click("#panel-notes-tab")
    laptop.fill("#notes", "at home")
    expect(laptop.locator("#notes-state")).to_have_text("Saved.")

    phone.goto("/")
    phone.unroute("**/note/")
    phone.goto(match.url)
    expect(phone.locator("#notes-state")).to_have_text("Saved.")
    assert match.people[0].api(f"{match.route}note/")["text"] == "at home\n\non the bus"


def test_a_move_leads_on_to_the_next_game_unless_switched_off(own_duel):
    first = own_duel("chess", clock=ONE_DAY)
    others, seats = [], []
    for _ in range(2):  # each turn begins before the next table opens, so the deadlines are in this order
        others.append(own_duel("chess", clock=ONE_DAY))
        seats.append(others[-1].people.index(first.people[0]))
        if seats[-1]:
            others[-1].act(0, "e2e4")
    page = first.page(0)
    page.wait_for_selector("#onward")
    move(page, "e2", "e4")
    page.wait_for_url(f"**{others[0].url}")
    assert first.log() == ["e2e4"]

    page.locator("#onward").wait_for()
    page.uncheck("#go-onward")
    move(page, *(("d7", "d5") if seats[0] else ("d2", "d4")))
    page.click("#next-game")
    page.wait_for_url(f"**{others[1].url}")
    page.wait_for_selector("#onward:not([hidden])", state="attached")  # out of sight in the last game
    expect(page.locator("#go-onward")).not_to_be_checked()


def test_the_page_offers_a_claim_and_the_server_decides(duel):
    def report_absence(route):
        upstream = route.connect_to_server()
        gone = json.dumps({"type": "absence", "seat": 1, "claim_in": 0})
        upstream.on_message(lambda text: route.send(gone if json.loads(text)["type"] == "absence" else text))

    match = duel("chess", clock=BLITZ)
    match.act(0, "e2e4")
    match.act(1, "e7e5")
    page = match.page(0, before=lambda page: page.route_web_socket("**/ws/matches/**", report_absence))
    expect(page.locator("#absence")).to_have_text(f"{match.people[1].name} has left.")
    page.click("#claim-win")
    expect(page.locator("#status-text")).to_contain_text("was here a moment ago")
