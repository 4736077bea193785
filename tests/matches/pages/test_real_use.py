"""The table as people use it: they tap twice, reload, lose the network and walk away."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PASSWORD
from tests.support.duels import Person, marked, move, piece, tap
from tests.support.tables import BLITZ, ONE_DAY

HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def cut_off(page):
    """Drops what the page sends on its table's socket, until the list that this returns is emptied."""
    lost = ["act"]

    def connect(browser):
        server = browser.connect_to_server()
        browser.on_message(lambda text: any(f'"{kind}"' in text for kind in lost) or server.send(text))

    page.route_web_socket("**/ws/matches/**", connect)
    return lost


def offline_move(match):
    links = []
    page = match.page(0, before=lambda page: links.append(cut_off(page)))
    move(page, "e2", "e4")
    links[0].clear()
    return page


def test_a_move_made_offline_is_sent_after_a_reload_and_only_once(duel):
    match = duel("chess")
    page = offline_move(match)
    assert match.log() == []
    page.reload()
    match.wait_for(page, "e2e4")
    assert page.evaluate("Object.keys(localStorage).filter((key) => key.includes('unsent'))") == []


def test_a_move_that_came_too_late_is_said_to_have(duel):
    match = duel("chess")
    page = offline_move(match)
    page.goto("/learn/")
    match.act(0, "d2d4")
    page.goto(match.url)
    expect(page.locator("#status-text")).to_contain_text("was not sent in time")
    assert match.log() == ["d2d4"]


def test_a_second_tap_reaches_nothing_beneath_the_first(duel):
    match = duel("chess", clock=ONE_DAY)
    page = match.page(0, width=360, height=640)
    move(page, "e2", "e4")
    match.wait_for(page, "e2e4")
    page.click("#quit")
    page.evaluate("clicked = []; addEventListener('click', ({ target }) => clicked.push(target.id))")
    page.dblclick("#status-no")
    assert page.evaluate("clicked.filter(Boolean)") == ["status-no"]
    expect(page.locator("#planner")).to_be_hidden()


def test_a_touch_outlasts_a_touch_at_another_table(duel):
    first = duel("chess", options={"touch_move": True})
    page = first.page(0)
    move(page, "g1")
    second = duel("chess", options={"touch_move": True})
    if second.people[0] is not first.people[0]:
        second.act(0, "a2a3")
    page.goto(second.url)
    move(page, "b1" if second.people[0] is first.people[0] else "b8")
    page.goto(first.url)
    move(page, "e2")
    expect(page.locator("#status-text")).to_contain_text("you must move the piece on g1")


@pytest.mark.parametrize("taps", [("a1", "c3"), ("a1", "e5"), ("a1", "c3", "e5")])
def test_a_double_capture_can_be_premoved(duel, taps):
    match = duel("draughts", position="B:Wa1,g1:Ba3,d4,h8")
    page = match.page(0)
    tap(page, *taps)
    assert marked(page, "premove") == sorted(taps if taps[1] == "c3" else ("a1", "c3", "e5"))
    match.act(1, "a3-b2")
    match.wait_for(page, "a3-b2", "a1xc3xe5")


def test_an_offer_hides_neither_the_turn_nor_why_a_move_is_refused(duel):
    match = duel("draughts", position="W:Wc3,g1:Bd4,h8")
    match.act(1, "offer:draw")
    page = match.page(0, width=320, height=568)
    expect(page.locator("#offer-text")).to_be_in_viewport(ratio=1)
    expect(page.locator("#status-text")).to_have_text("Your turn")
    tap(page, "g1")
    expect(page.locator("#status-text")).to_contain_text("Capturing is compulsory")
    expect(page.locator("#offer-yes")).to_be_visible()


def test_the_damas_count_is_shown(duel):
    match = duel("draughts", position="W:WKc1:BKh8")
    page = match.page(0)
    expect(page.locator("#status-text")).to_have_attribute("data-note", "Ending: a draw in 5 moves")
    match.act(0, "c1-a3")
    match.act(1, "h8-g7")
    expect(page.locator("#status-text")).to_have_attribute("data-note", "Ending: a draw in 4 moves")


def test_moves_are_numbered_from_the_positions_own_and_the_ending_names_who_resigned(duel):
    match = duel("chess", position="4k3/8/8/8/8/8/4P3/4K3 b - - 0 5", clock=ONE_DAY)
    match.act(1, "e8d8")
    match.act(0, "e2e4")
    match.act(1, "resign")
    page = match.page(0)
    expect(page.locator("#moves li")).to_have_count(2)
    assert [row.get_attribute("data-number") for row in page.locator("#moves li").all()] == ["5", "6"]
    expect(page.locator("#result-reason")).to_have_text(f"{match.people[1].name} resigned")
    expect(page.locator("#seat-near .plate-note")).to_have_text("1500?")


def test_a_link_opened_signed_out_offers_to_sign_in_and_return(duel, new_page):
    match = duel("chess", clock=ONE_DAY)
    page = new_page(locale="en")
    page.goto(match.url)
    page.click("#sign-in-to-play")
    page.fill("[name=login]", match.people[0].name)
    page.fill("[name=password]", PASSWORD)
    page.press("[name=password]", "Enter")
    move(page, "e2", "e4")
    expect(piece(page, "e4")).to_be_visible()


@pytest.fixture
def friends(chromium, server):
    """Two people with no other matches to call them."""
    contexts = [chromium.new_context(base_url=server.url) for _ in range(2)]
    yield [Person(context) for context in contexts]
    for context in contexts:
        context.close()


@pytest.mark.parametrize("where", ["another app", "another page"])
def test_a_table_waits_for_its_host(friends, new_page, where):
    host, friend = (new_page(storage_state=each.cookies, locale="en") for each in friends)
    url = f"/m/{friends[0].api('matches/', {'game': 'chess', 'clock': BLITZ, 'wait': True})['id']}/"
    if where == "another app":
        host.add_init_script(f"({HIDE})(true)")
    with host.expect_websocket(lambda socket: "/ws/" in socket.url):
        host.goto(url if where == "another app" else "/learn/")
    friend.goto(url)
    friend.click("#join")
    expect(friend.locator("#room-headline")).to_contain_text(f"Waiting for {friends[0].name}")
    if where == "another app":
        host.evaluate(HIDE, False)
    else:
        expect(host.locator("#call")).to_contain_text("The table is waiting for you!")
        host.click("#call-go")
    for page in (host, friend):
        page.wait_for_selector("#table[data-status=playing]")


def test_an_arranged_match_takes_a_player_to_the_table_once(friends, new_page, server):
    page = new_page(storage_state=friends[0].cookies, locale="en")
    page.goto("/learn/")
    server.python(
        "from accounts.models import User; from matches.play import arranging, opening;"
        f"users = User.objects.filter(username__in={[each.name for each in friends]});"
        "arranging.arrange(opening.settle_terms('chess', origin='cup:1'), list(map(arranging.Place, users)))"
    )
    page.evaluate("dispatchEvent(new Event('online'))")  # Another process's commit nudges nobody here.
    page.wait_for_selector("#table[data-status=playing]")
    page.go_back()
    expect(page.locator("#call")).to_contain_text("Your match has started")
    assert page.url.endswith("/learn/")
