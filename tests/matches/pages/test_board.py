"""The board, as a player uses it."""

import pytest
from playwright.sync_api import expect

from tests.support.duels import marked, piece, square, tap

AMBIGUOUS = "W:WKg1:Be7,f4,h4,f2,e5"


def says(page, words):
    expect(page.locator("#status-text")).to_contain_text(words)


def test_the_player_chooses_between_two_routes_to_one_square(duel):
    match = duel("draughts", position=AMBIGUOUS)
    page = match.page(0)
    tap(page, "g1", "d8")
    says(page, "More than one route ends there")
    assert marked(page, "target") == ["d4", "e3"]
    tap(page, "e3")
    assert (marked(page, "taken"), marked(page, "target")) == (["f2"], ["g5"])
    page.keyboard.press("Escape")
    tap(page, "d4", "f6", "d8")
    match.wait_for(page, "g1xd4xf6xd8")
    expect(page.locator("#seat-far .plate-side")).to_have_text("black+1")
    expect(page.locator("#seat-near .plate-side .piece")).to_have_attribute("data-piece", "white-dama")


@pytest.mark.parametrize(
    ("position", "hops", "offered", "ends_as"),
    [
        ("W:WKa1:Bc3,f4", "a1 e5 h2", ["e5"], "white-dama"),
        ("W:WKe1:Bd2,g5,g7,d6,e3", "e1 b4 f8 h6 f4", ["b4"], "white-dama"),
        ("W:Wc1:Bb2,b4,d4,d2", "c1 a3 c5 e3 c1", ["a3", "e3"], "white-pedra"),
        ("W:Wb6:Bc7,e7", "b6 d8 f6", ["d8"], "white-pedra"),
    ],
    ids=["king stops early", "jumped piece still blocks", "ends where it began", "crowned in passing"],
)
def test_a_capture_is_entered_a_hop_at_a_time(duel, position, hops, offered, ends_as):
    match = duel("draughts", position=position)
    page, (start, *landings) = match.page(0), hops.split()
    tap(page, start)
    assert marked(page, "target") == offered
    for landing in landings:
        tap(page, landing)
        expect(piece(page, landing)).to_have_attribute("data-piece", ends_as)
    match.wait_for(page, hops.replace(" ", "x"))


def test_the_board_says_why_a_piece_will_not_move(duel):
    page = duel("draughts", position="W:Wa1,h2,e5:Bg3,d4,d6,b6,b4").page(0)
    assert marked(page, "forced") == ["e5"]
    tap(page, "a1")
    says(page, "Capturing is compulsory: play from e5.")
    tap(page, "h2")
    says(page, "You must take the most pieces: 4, starting from e5.")
    assert marked(page, "selected") == []


def test_a_check_is_marked_and_explained(duel):
    page = duel("chess", position="4r1k1/8/8/8/8/8/P7/4K2R w K - 0 1").page(0)
    expect(square(page, "e1")).to_have_attribute("aria-label", "e1, white king, in check")
    tap(page, "a2")
    says(page, "Your king is in check")
    tap(page, "e1", "e2")
    says(page, "That would leave your king in check.")
    tap(page, "e1", "g1")
    says(page, "You cannot castle")


def test_the_promotion_picker_offers_only_the_legal_pieces(duel):
    match = duel("chess", rules="house", position="7k/P7/8/8/8/8/7P/RNBQKB2 w - - 0 1")
    page = match.page(0)
    tap(page, "a7", "a8")
    choices = page.get_by_role("dialog").get_by_role("button")
    assert [choice.get_attribute("aria-label") for choice in choices.all()] == ["white rook", "white knight"]
    page.keyboard.press("Escape")
    tap(page, "a8")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    match.wait_for(page, "a7a8n")
    expect(square(page, "a8")).to_be_focused()


def test_a_touched_piece_must_move_even_after_a_reload(duel):
    match = duel("chess", options={"touch_move": True})
    page = match.page(0)
    tap(page, "a1", "g1")
    page.reload()
    tap(page, "e2")
    says(page, "you must move the piece on g1")
    tap(page, "f3")
    match.wait_for(page, "g1f3")
    tap(page, "e2", "e4")
    assert marked(page, "premove") == []


def test_dragging_moves_a_piece_on_a_flipped_board(duel):
    match = duel("chess", position="r3k3/8/8/8/8/8/8/4K3 b q - 0 1")
    page = match.page(1)
    page.click("#flip")
    square(page, "e8").drag_to(square(page, "a8"))
    match.wait_for(page, "e8c8")
    expect(piece(page, "d8")).to_have_attribute("data-piece", "black-rook")


def test_a_game_by_keyboard_alone(duel):
    match = duel("chess")
    page = match.page(0)
    heard = page.locator("[aria-live=polite][data-announcements]")
    for _ in range(30):
        page.keyboard.press("Tab")
        if page.locator(".square:focus").count():
            break
    for key in ["ArrowRight", "Enter", "ArrowUp", "ArrowUp", "Space"]:
        page.keyboard.press(key)
    match.wait_for(page, "e2e4")
    match.act(1, "g8f6")
    expect(heard).to_contain_text("knight from g8 to f6")
    expect(square(page, "e4")).to_be_focused()

    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    page.keyboard.type("Ke2\n")
    match.wait_for(page, "e2e4", "g8f6", "e1e2")
    expect(page.locator("#moves button")).to_have_text(["e4", "Nf6", "Ke2"])
    for key in ["Tab", "Tab", "Enter"]:
        page.keyboard.press(key)
    expect(heard).to_contain_text("white king e2")
