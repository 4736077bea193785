"""On a large screen everybody has room round the table."""

import pytest

from games.engines import start
from tests.support.cards import SEED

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
