"""The smallest phones, upright and sideways, with the longest names."""

import os
import secrets
from pathlib import Path

import pytest
from playwright.sync_api import expect

from accounts.names import MAX_LENGTH
from games.engines.uno.cards import DECK
from tests.support.card_pages import SMALLEST_SCREENS
from tests.support.cards import after, truco, uno
from tests.support.duels import Duel, Person
from tests.support.tables import ONE_DAY

HANDS = ("5c 3d 4h", "2d Kh 6s", "Ah 7s Qd", "Jc 6h 4s", "2s 7d Ks", "As Qh 6d")
OTHER = "green-1 green-2 green-3"
FOOLS_MATE = ["f2f3", "e7e5", "g2g4", "d8h4"]

_OUT_OF_REACH = """(selector) => [...document.querySelectorAll(selector)].filter((part) => {
  const { left, right, top, bottom, width } = part.getBoundingClientRect();
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const edges = [[left + 3, y], [right - 3, y], [x, top + 3], [x, bottom - 3]];
  return width && !edges.every((point) => part.contains(document.elementFromPoint(...point)));
}).map((part) => part.outerHTML.slice(0, 90))"""

_AT_REST = """async () => {
  for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  const parts = [...document.querySelectorAll(".hand-card, #result")];
  const slides = parts.flatMap((part) => part.getAnimations());
  await Promise.allSettled(slides.map(({ finished }) => finished));
}"""

pytestmark = pytest.mark.parametrize("screen", SMALLEST_SCREENS, ids=str)


def long_name(start):
    return start.ljust(MAX_LENGTH, "m")


def players(seats):
    return [{"seat": at, "username": long_name(f"Wanda{at}"), "presence": "joined"} for at in range(seats)]


def out_of_reach(page, selector):
    """Those that are off the screen, clipped or covered at any of their four edges."""
    expect(page.locator(selector).locator("visible=true").first).to_be_visible()
    expect(page.locator("[data-shield]")).to_have_count(0)  # what has just appeared takes no tap for a moment
    return page.evaluate(_OUT_OF_REACH, selector)


@pytest.fixture
def picture(screen):
    def save(page, name):
        if folder := os.environ.get("MESA_SCREENSHOTS"):
            page.screenshot(path=Path(folder, f"small-{screen[0]}-{name}.png"))

    return save


@pytest.fixture(scope="module")
def long_named(chromium, server):
    contexts = [chromium.new_context(base_url=server.url, locale="pt-BR") for _ in range(2)]
    yield [Person(context, long_name(f"W{secrets.token_hex(3)}")) for context in contexts]
    for context in contexts:
        context.close()


def test_a_trick_of_six_can_be_read(arranged, screen, picture):
    table = arranged("truco", width=screen[0], height=screen[1])
    state = after(truco(*HANDS), "play:4h play:6s play:7s play:4s play:Ks")
    table.show(state, you=5, players=players(6))
    picture(table.page, "trick")
    cards = table.page.locator(".card-centre .truco-card")
    widths = cards.evaluate_all("all => all.map((card) => card.offsetWidth)")
    assert len(widths) == 5
    assert min(widths) >= 44
    assert table.out_of_sight() == []
    assert table.covered(".card-centre .truco-card, .hand-card") == []
    assert out_of_reach(table.page, ".choice, .tool") == []

    table.show(truco(*HANDS), you=1, players=players(6)).happen("raise").wait(3)
    picture(table.page, "raise")
    assert out_of_reach(table.page, ".choice") == []
    table.show(truco(*HANDS, score=(11, 7)), you=2, players=players(6))
    picture(table.page, "eleven")
    assert table.covered(".truco-eleven .truco-card, .choice, .hand-card") == []


def test_the_colour_panel_and_a_full_uno_table_are_in_reach(arranged, screen, picture):
    table = arranged("uno", width=screen[0], height=screen[1])
    table.show(uno("wild red-1 blue-2", OTHER, OTHER, OTHER), players=players(4))
    picture(table.page, "uno")
    table.tap("wild")
    table.wait()
    picture(table.page, "colours")
    assert out_of_reach(table.page, ".uno-colours button") == []

    table.show(uno(" ".join(DECK[::7]), *[OTHER] * 9, rules="official"), players=players(10))
    picture(table.page, "uno-ten")
    assert table.out_of_sight() == []
    assert table.covered(".hand-card, .card-seat, .uno-pile, .choice") == []


def test_the_tools_an_offer_and_the_result_of_a_board_game(long_named, new_page, screen, picture):
    match = Duel(long_named, new_page, "chess", {})
    page = match.page(0, width=screen[0], height=screen[1], locale="pt-BR")
    for ply, action in enumerate(FOOLS_MATE[:3]):
        match.act(ply % 2, action)
    match.act(1, "offer:draw")
    offer = page.locator("#table p:visible", has_text="empate")
    expect(offer).to_be_in_viewport(ratio=1)
    picture(page, "offer")
    assert out_of_reach(page, ".tool, #table > * > .button") == []

    match.act(1, FOOLS_MATE[3])
    expect(page.locator("#rematch-yes")).to_be_in_viewport(ratio=1)
    picture(page, "result")
    assert out_of_reach(page, ".tool, .board, #close-result") == []


def test_the_result_of_a_card_game_leaves_the_tools_the_seats_and_the_hand(
    long_named, new_page, screen, picture
):
    match = Duel(long_named, new_page, "truco", {"seats": 2})
    page = match.page(0, width=screen[0], height=screen[1], locale="pt-BR")
    for _ in range(2):
        seat = match.snapshot()["to_act"][0]
        match.act(seat, next(a for a in match.people[seat].api(match.route)["legal"] if "play" in a))
    match.act(0, "resign")
    expect(page.locator("#rematch-yes")).to_be_in_viewport(ratio=1)
    page.evaluate(_AT_REST)  # the cards slide as the table makes room
    picture(page, "cards-result")
    parts = ".tool, .truco-board > *, .truco-manilhas, .seats-top .plate, .hand-card, #close-result"
    assert out_of_reach(page, parts) == []


def test_no_page_scrolls_sideways(long_named, new_page, screen, picture):
    me, other = long_named
    finished = Duel(long_named, new_page, "chess", {"rated": True, "clock": ONE_DAY})
    for ply, action in enumerate(FOOLS_MATE):
        finished.act(ply % 2, action)
    Duel(long_named, new_page, "draughts", {})
    invitation = other.api("matches/", {"game": "uno", "opponent": me.name})
    page = new_page(*screen, storage_state=me.cookies)
    paths = [f"/u/{me.name}/", f"/u/{other.name}/", "/", "/lobby/", "/leaderboards/chess/correspondence/"]
    paths += [
        "/notices/",
        "/accounts/preferences/",
        f"/new/?opponent={other.name}",
        f"/m/{invitation['id']}/",
    ]
    too_wide = []
    for number, path in enumerate(paths):
        page.goto(path)
        picture(page, f"page-{number}")
        if page.evaluate("document.documentElement.scrollWidth") > screen[0]:
            too_wide.append(path)
    other.api(f"matches/{invitation['id']}/leave/", {})
    assert too_wide == []
