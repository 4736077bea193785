"""Chat, rematch and quick pairing, as people use them."""

import re

from playwright.sync_api import expect

from tests.support.duels import duel, people  # noqa: F401

TABLE = re.compile(r"/m/\w+/$")


def resign(page):
    page.click("#quit")
    page.click("#status-yes")


def test_two_people_chat_and_play_a_rematch(duel):  # noqa: F811
    match = duel("chess")
    white, black = match.page(0), match.page(1)
    board = black.locator("#game").bounding_box()

    white.click("#open-panels")
    white.get_by_role("tab", name="Chat").click()
    white.get_by_role("button", name="Good luck!").click()
    white.locator("#chat-text").fill("<img src=x> & tal")
    white.keyboard.press("Enter")
    expect(black.locator("#open-panels")).to_have_attribute("data-unread", "2")
    assert black.locator("#game").bounding_box() == board
    black.click("#open-panels")
    expect(black.locator("#chat-log bdi")).to_have_text(["Good luck!", "<img src=x> & tal"])
    expect(black.locator("[data-unread]")).to_have_count(0)
    black.get_by_label("Chat at this table").uncheck()
    expect(black.locator("#chat-composer")).to_be_hidden()
    expect(black.locator("#chat-log li")).to_have_count(0)
    for page in (white, black):
        page.click("#close-panels")

    match.act(0, "resign")
    white.get_by_role("button", name="Rematch").click()
    expect(black.locator("#rematch-news")).to_have_text(f"{match.people[0].name} wants a rematch!")
    black.get_by_role("button", name="Decline").click()
    expect(white.locator("#rematch-news")).to_have_text("The rematch was declined.")
    black.get_by_role("button", name="Rematch").click()
    white.get_by_role("button", name="Accept").click()
    for page, seat in [(white, "1"), (black, "0")]:
        page.wait_for_url(lambda url: match.url not in url)
        expect(page.locator(".plate[data-you]")).to_have_attribute("data-seat", seat)
    assert white.url == black.url

    match.people[0].api(f"matches/{white.url.split('/')[-2]}/actions/", {"seq": 0, "action": "resign"})
    loser, winner = (person.name for person in match.people)
    expect(black.locator("#series-score")).to_have_text(f"Series: {winner} 2 × 0 {loser}")


def test_quick_pairing_at_cards_and_a_rematch_keep_each_browsers_cut(people, new_page):  # noqa: F811
    def has_cut(page):
        page.wait_for_selector("#table[data-status=playing]")
        match_id = page.url.split("/")[-2]
        kept = page.evaluate("id => JSON.parse(localStorage['mesa.deal.' + id])", match_id)
        shuffle = people[0].api(f"matches/{match_id}/")["shuffle"]
        return kept["commitment"] == shuffle["commitment"] and kept["cut"] in shuffle["cuts"]

    pages = [new_page(storage_state=person.cookies, reduced_motion="reduce") for person in people]
    for page in pages:
        page.goto("/lobby/?game=uno")
        page.click("[href='/pair/uno/3d/']")
    for page in pages:
        page.wait_for_url(TABLE)
    first = pages[0].url
    assert pages[1].url == first and all(map(has_cut, pages))

    resign(pages[0])
    for page in pages:
        page.click("#rematch-yes")
    for page in pages:
        page.wait_for_url(lambda url: url != first)
    assert all(map(has_cut, pages))
    resign(pages[0])
    expect(pages[1].locator("#series-score")).to_contain_text("2 × 0")
