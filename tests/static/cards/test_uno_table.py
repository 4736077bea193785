import pytest
from playwright.sync_api import expect

from games.engines.uno.cards import DECK
from tests.support.accessibility import violations
from tests.support.card_pages import SCREENS
from tests.support.cards import after, uno, uno_turning_up

OTHER = "green-1 green-2 green-3"


@pytest.fixture
def table(arranged):
    return arranged("uno")


def test_a_click_plays_a_playable_card_once_and_explains_another(table):
    table.show(uno("red-7 blue-5 green-9 yellow-2", OTHER))
    playable = table.page.locator(".hand-card[aria-disabled=false]")
    assert [card.get_attribute("data-card") for card in playable.all()] == ["red-7", "blue-5"]
    assert table.card("red-7").bounding_box()["y"] < table.card("green-9").bounding_box()["y"]
    table.card("green-9").click(force=True)
    expect(table.page.locator("#status-text")).to_contain_text("Jogue a mesma cor ou o mesmo símbolo")
    table.tap("blue-5")
    table.card("red-7").click(force=True)
    assert table.sent == ["play:blue-5"]


def test_the_pile_draws_and_a_drawn_card_may_be_kept(table):
    table.show(uno("green-9 blue-1", OTHER, pile="red-2", rules="table"))
    table.button("Comprar Cartas no monte: 1").click()
    table.happen("draw").wait()
    assert "Veio para a sua mão: 2 vermelho." in table.announced
    table.button("Passar").click()
    assert table.sent == ["draw", "pass"]


def test_a_wild_asks_for_its_colour_by_keyboard_too(table):
    keys = table.page.keyboard
    table.show(uno("wild blue-1 blue-2", OTHER))
    table.card("blue-1").focus()
    for key in ("ArrowDown", "Enter", "Escape"):
        keys.press(key)
    expect(table.card("wild")).to_be_focused()
    for key in ("Enter", "Tab", "Tab", "Tab"):
        keys.press(key)
    expect(table.button("azul 2 cartas")).to_be_focused()
    keys.press("Enter")
    assert table.sent == ["play:wild:blue"]
    table.happen("play:wild:blue").wait()
    expect(table.page.locator(".uno-colour")).to_have_text("azul")
    expect(table.card("blue-2")).to_be_focused()


def test_a_last_wild_needs_no_colour_once_uno_is_called(table):
    exposed = after(uno("red-skip wild", OTHER), "play:red-skip")
    table.show(exposed).tap("wild")
    expect(table.page.locator(".uno-colours")).to_be_visible()
    table.button("Ficar com a carta").press("Enter")
    table.happen("uno").wait().tap("wild")
    assert table.sent == ["play:wild:red"]


def test_a_first_wild_asks_for_a_colour(table):
    table.show(uno_turning_up("wild", rules="official"))
    table.page.click(".uno-colours [data-colour=green]")
    assert table.sent == ["colour:green"]


def test_the_uno_button_lights_up_and_stays_while_exposed(table):
    table.show(uno("red-1 red-skip blue-3", OTHER))
    expect(table.button("UNO!")).to_be_disabled()
    table.happen("play:red-skip").wait()
    expect(table.button("UNO!")).to_be_enabled()
    table.happen("play:red-1").wait()
    expect(table.button("UNO!")).to_be_enabled()
    table.happen("draw", source="timer").wait()
    table.expect_caption("O tempo acabou. Você comprou 2: não gritou UNO. Bernardo comprou uma carta.")
    expect(table.button("UNO!")).to_be_disabled()


def test_a_call_can_follow_a_turn_action_that_the_server_is_holding(table):
    table.show(after(uno("red-1 blue-3", "red-2 red-3 red-4", rules="table"), "play:red-1"), you=1)
    table.tap("red-2")
    table.button("Peguei!").click()
    table.happen("1=catch").wait()
    table.card("red-3").click(force=True)
    assert table.sent == ["play:red-2", "catch"]


def test_a_tap_meant_to_catch_does_not_challenge(table):
    table.show(after(uno("wild-draw4 red-1", OTHER, rules="table"), "play:wild-draw4:green"), you=1)
    box = table.button("Peguei!").bounding_box()
    table.happen("0=uno")
    table.page.mouse.click(box["x"] + box["width"] - 4, box["y"] + 20)
    assert table.sent == []
    table.wait().page.mouse.click(box["x"] + box["width"] - 4, box["y"] + 20)
    assert table.sent == ["challenge"]


def test_by_correspondence_the_page_calls_before_the_card(table):
    table.show(uno("red-1 blue-3", OTHER), pace="correspondence")
    table.tap("red-1")
    assert table.sent == ["uno"]
    table.happen("uno")
    assert table.sent == ["uno", "play:red-1"]
    table.show(uno("red-2 blue-3", OTHER), pace="correspondence").type("2 vermelho")
    table.happen("uno")
    assert table.sent[2:] == ["uno", "play:red-2"]


def test_a_challenger_is_shown_the_hand(table):
    table.show(after(uno("wild-draw4 red-1 blue-3", OTHER, rules="table"), "play:wild-draw4:green"), you=1)
    expect(table.page.locator(".uno-pending")).to_have_text("+4")
    assert table.parse(["desafiar +4", "+4"]) == {"desafiar +4": "challenge", "+4": None}
    table.button("Desafiar").click()
    table.happen("challenge").wait()
    table.expect_caption("Você desafiou Ana. Ana comprou 4: o +4 era blefe.")
    shown = table.page.locator(".uno-shown").get_by_role("img")
    assert [card.get_attribute("aria-label") for card in shown.all()] == ["1 vermelho", "3 azul"]
    assert table.covered(".uno-pile, .hand-card") == []


def test_a_finished_round_stays_before_the_next_deal(table):
    table.show(uno("red-1", "wild blue-3", rules="official"), you=1, options={"target": 500})
    table.happen("play:red-1").wait(2)
    table.expect_caption("Ana bateu! +53 pontos")
    expect(table.page.locator(".hand-card")).to_have_count(2)
    table.wait(2)
    expect(table.page.locator(".hand-card")).to_have_count(len(table.state.view(1)["hand"]))
    expect(table.page.locator(".card-seat[data-seat='0'] .seat-tags")).to_have_text("53 pts")


def test_typed_words_name_one_action_or_none(table):
    table.show(uno("red-4 red-draw2 red-skip wild wild-draw4", OTHER))
    typed = {
        "4 vermelho": "play:red-4",
        " Vermelho +2 ": "play:red-draw2",
        "bloqueio": "play:red-skip",
        "curinga azul": "play:wild:blue",
        "+4 verde": "play:wild-draw4:green",
        "play:wild-draw4:red": "play:wild-draw4:red",
        "comprar": "draw",
        "vermelho": None,
        "curinga": None,
        "uma carta": None,
        "…": None,
    }
    assert table.parse(typed) == typed


def test_thirty_cards_and_ten_seats_fit_and_nothing_jumps(table):
    def frame():
        return [table.page.locator(part).bounding_box() for part in (".uno-pile", ".card-dock", ".hand")]

    for width, height in SCREENS:
        table.show(uno(" ".join(DECK[::3][6:]), *[OTHER] * 9, rules="official"), options={"target": 500})
        table.resize(width, height)
        expect(table.page.locator(".hand-card")).to_have_count(30)
        expect(table.page.locator(".card-seat")).to_have_count(10)
        assert table.out_of_sight() == []
        assert table.covered(".hand-card, .card-seat, .uno-pile, .choice") == []
        before = frame()
        table.happen("play:wild-draw4:green").happen("challenge").wait()
        assert frame() == before


def test_axe_finds_nothing(table):
    table.page.clock.resume()
    state = uno("wild-draw4 red-1", " ".join(DECK[::3][6:]), OTHER, rules="table")
    table.show(after(state, "play:wild-draw4:green"), you=1)
    assert violations(table.page) == []
    table.page.emulate_media(color_scheme="dark")
    table.happen("challenge").wait().tap("wild")
    assert violations(table.page) == []
