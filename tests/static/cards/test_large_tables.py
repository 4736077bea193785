"""On a large screen everybody has room round the table."""

import pytest
from playwright.sync_api import expect

from games.engines import start
from tests.support.cards import SEED, uno

SMALLEST_AND_USUAL = [(1160, 720), (1440, 900)]
OVERLAPS = """(parts) => parts.flatMap((one, index) => parts.slice(index + 1).filter((other) => {
  const [a, b] = [one, other].map((part) => part.getBoundingClientRect());
  return a.left < b.right - 4 && b.left < a.right - 4 && a.top < b.bottom - 4 && b.top < a.bottom - 4;
}).map((other) => `${one.className} ${one.dataset.seat} on ${other.className} ${other.dataset.seat}`))"""
PARTS = ".card-seat, .uno-pile, .uno-discards, .truco-board, .truco-vira, .truco-manilhas, .hand, .choice"


@pytest.mark.parametrize(("game", "sizes"), [("truco", (2, 4, 6)), ("uno", (2, 3, 5, 7, 9, 10))])
def test_nothing_lies_on_anything_else(arranged, game, sizes):
    table = arranged(game)
    for seats in sizes:
        table.show(start(game, None, seats, SEED))
        for screen in SMALLEST_AND_USUAL:
            table.resize(*screen)
            assert table.page.locator(".card-table[data-large]").count() == 1
            assert table.page.locator(PARTS).evaluate_all(OVERLAPS) == table.out_of_sight() == []


def test_a_penalty_is_shown_beside_ones_own_seat(arranged):
    table = arranged("uno").show(uno(*["wild-draw4 red-1 red-2"] * 4), you=1)
    table.resize(1440, 900)
    table.happen("play:wild-draw4:red").wait().happen("draw").wait(0.1)
    expect(table.page.locator(".seats-bottom .seat-bubble")).to_have_text("+4")
    assert table.page.locator(".seats-bottom :is(.card-seat, .seat-bubble > *)").evaluate_all(OVERLAPS) == []
