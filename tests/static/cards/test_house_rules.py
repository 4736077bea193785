"""The card tables under house rules, shown arranged states."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from games.engines.uno.cards import DECK
from tests.support.accessibility import violations
from tests.support.card_pages import SCREENS
from tests.support.cards import after, truco, uno

BLUE, GREEN = "blue-1 blue-2 blue-3", "green-1 green-2"
HANDS = ("5c 3d 4h", "6d 6s 6h", "7d 7s Kh", "Qd Qs Qh")


def caught_by(state, seat):
    """As if the lot had let that seat, and no other, catch every signal of its opponents."""
    signals = tuple(one._replace(caught_by=(seat,) * ((one.seat + seat) % 2)) for one in state.hand.signals)
    return replace(state, hand=state.hand._replace(signals=signals))


def test_a_seven_asks_whose_hand_to_take_and_tells_what_came(arranged):
    table = arranged("uno").show(uno("red-7 red-0 red-2", BLUE, GREEN, seven_zero=True))
    table.tap("red-7")
    expect(table.button("Bernardo 3 cartas")).to_be_focused()
    table.page.keyboard.press("Escape")
    expect(table.card("red-7")).to_be_focused()
    table.tap("red-7")
    table.wait().button("Conceição 2 cartas").click()
    assert table.sent == ["play:red-7:2"]
    assert table.parse(["7 bernardo"]) == {"7 bernardo": "play:red-7:1"}
    table.happen("play:red-7:2").expect_caption("Você trocou de mão com Conceição.")
    expect(table.card("green-2")).to_be_visible()
    assert "1 verde e 2 verde" in table.wait().announced
    table.show(uno("red-7 red-2", BLUE, GREEN, seven_zero=True)).tap("red-7")
    table.page.clock.resume()
    assert violations(table.page) == []


def test_the_same_card_jumps_in_with_one_tap(arranged):
    table = arranged("uno").show(uno(BLUE, GREEN, f"red-5 {BLUE}", jump_in=True), you=2)
    table.button("Cortar!").click()
    assert table.sent == ["play:red-5"]
    table.happen("2=play:red-5").expect_caption("Você cortou.")


def test_equal_numbers_long_draws_and_places_are_told(arranged):
    rules = {"same_number": True, "draw_until_playable": True, "play_on": True}
    state = uno("red-3 blue-3", GREEN, BLUE, pile="red-1 yellow-8 blue-9", **rules)
    table = arranged("uno").show(after(state, "uno"), options=rules)
    table.happen("play:red-3").wait().expect_caption("Jogue outro 3 ou passe.")
    expect(table.button("Passar")).to_be_enabled()
    table.happen("play:blue-3").wait(2).expect_caption("Você bateu em 1º lugar.")
    expect(table.page.locator(".seats-bottom .seat-tags")).to_have_text("1º lugar")
    table.happen("draw").wait().expect_caption("Bernardo comprou 3 cartas.")


def test_a_hand_of_thirty_brings_its_playable_cards_within_a_fingers_reach(arranged):
    table = arranged("uno")
    table.resize(360, 640)
    table.show(uno(" ".join(DECK[1::3][:30]), BLUE, GREEN, BLUE))
    reach = """(cards) => cards.filter((card) => {
      const { left, top } = card.getBoundingClientRect();
      const corners = [[5, 5], [40, 5], [5, 38], [40, 38]];
      return corners.every(([x, y]) => card.contains(document.elementFromPoint(left + x, top + y)));
    }).map((card) => card.dataset.card)"""
    playable = {action.split(":")[1] for action in table.state.legal(0) if ":" in action}
    assert len(playable) > 8
    assert playable <= set(table.page.locator(".hand-card").evaluate_all(reach))
    assert table.out_of_sight() == []


def test_one_tap_signals_out_of_turn_until_three_are_spent(arranged):
    table = arranged("truco").show(truco(*HANDS, signals=True), you=2, options={"signals": True})
    table.button("Sinal: zap").dblclick()
    assert table.sent == ["signal:zap"]
    assert table.parse(["sinal nada", "nada"]) == {"sinal nada": "signal:nothing", "nada": None}
    table.happen("2=signal:zap", "2=signal:two", "2=signal:mine")
    expect(table.button("Sinal: zap")).to_be_disabled()
    for screen in SCREENS:
        table.resize(*screen)
        assert table.out_of_sight() == table.covered(".hand-card") == []
    table.wait(4).page.clock.resume()
    assert violations(table.page) == []


@pytest.mark.parametrize(("catcher", "seen"), [(0, True), (2, False)])
def test_a_caught_signal_shows_and_a_missed_one_changes_nothing(arranged, catcher, seen):
    table = arranged("truco").show(truco(*HANDS, signals=True), options={"signals": True})
    table.happen("play:4h").wait(4)
    before = table.page.locator("#game").aria_snapshot()
    table.state, table.ply = caught_by(after(table.state, "1=signal:copas"), catcher), table.ply + 1
    table._send({"seq": 1, "seat": 1, "action": "signal", "source": "player"})
    expect(table.page.locator("[data-seat='1'] .seat-speech .signal-face")).to_have_count(int(seen))
    assert ("Você pegou um sinal de Bernardo: copas." in table.wait().announced) == seen
    assert (table.page.locator("#game").aria_snapshot() != before) == seen


def test_a_best_of_three_pauses_on_the_game_that_was_won(arranged):
    table = arranged("truco").show(truco(*HANDS, score=(10, 4), best_of=3), options={"best_of": 3})
    table.happen("raise", "raise", "raise").wait().happen("run")
    table.expect_caption("O jogo é nosso! Jogos: Nós 1, Eles 0.")
    expect(table.page.locator(".truco-tally b")).to_have_text(["12", "4"])
    expect(table.wait(5).page.locator(".truco-tally b")).to_have_text(["0", "0"])
    expect(table.page.locator("[data-side=ours] .truco-games")).to_have_accessible_name("1 jogo ganho")
