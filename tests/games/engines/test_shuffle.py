import json
from collections import Counter
from pathlib import Path

import pytest

from games.engines import shuffle, start
from games.engines.shuffle import commitment, cut_key, draw_seats, parties_fit, shuffled

VECTORS = json.loads(Path(__file__).with_name("shuffle_vectors.json").read_text(encoding="utf-8"))


def chi_square(counts, cells):
    expected = counts.total() / cells
    return sum(count**2 for count in counts.values()) / expected - counts.total()


@pytest.mark.parametrize("vector", VECTORS)
def test_the_recipe_is_pinned(vector):
    seed = bytes.fromhex(vector["seed"])
    key = cut_key(seed, vector["cuts"])
    assert (commitment(seed), key.hex()) == (vector["commitment"], vector["key"])
    assert draw_seats(key, vector["parties"]) == vector["seats"]
    for one in vector["shuffles"]:
        assert shuffled(key, one["label"], one["cards"]) == one["result"]


@pytest.mark.parametrize(("game", "label"), [("truco", "hand:1"), ("uno", "round:1")])
def test_the_first_deal_is_the_pinned_shuffle_one_card_at_a_time(game, label):
    pinned = next(one for one in VECTORS[0]["shuffles"] if one["label"] == label)
    view = start(game, seats=2, seed=bytes.fromhex(VECTORS[0]["key"])).open_view()
    each = 3 if game == "truco" else 7
    assert view["shuffles"] == [pinned]
    assert [hand[:each] for hand in view["hands"]] == [
        pinned["result"][seat : 2 * each : 2] for seat in (0, 1)
    ]


def test_every_order_is_as_likely():
    orders = Counter(tuple(shuffled(b"key", f"try:{number}", "abcd")) for number in range(12_000))
    assert chi_square(orders, 24) < 49.7  # A fair shuffle exceeds this once in a thousand.


def test_every_card_is_as_likely_in_every_place():
    decks = (shuffled(number.to_bytes(2), "hand:1", range(40)) for number in range(2_000))
    places = Counter(pair for deck in decks for pair in enumerate(deck))
    assert chi_square(places, 1600) < 1741  # Likewise.


def test_a_word_that_would_favour_small_results_is_thrown_away(monkeypatch):
    monkeypatch.setattr(shuffle, "_words", lambda key, label: iter([2**32 - 1, 2, 1]))
    assert shuffled(b"key", "label", "abc") == ["a", "b", "c"]


def test_each_cut_and_their_order_change_the_key():
    cuts = [[], [""], ["", ""], ["ab", "c"], ["a", "bc"], ["c", "ab"], ["abc"]]
    assert len({cut_key(b"seed", one) for one in cuts}) == len(cuts)


def test_partners_sit_on_one_side_and_every_such_seating_is_as_likely():
    lots = Counter(tuple(draw_seats(number.to_bytes(2), [0, 1, 0, 2])) for number in range(1600))
    assert all(sorted(seats) == [0, 1, 2, 3] and (seats[0] - seats[2]) % 2 == 0 for seats in lots)
    assert chi_square(lots, 8) < 24.3


@pytest.mark.parametrize(
    ("parties", "seats", "fit"),
    [
        ([0, 0], 2, False),
        ([0, 0], 4, True),
        ([0, 0, 0], 4, False),
        ([0, 0, 1, 1], 4, True),
        ([0, 0, 1, 1, 2], 6, True),
        ([0, 0, 1, 1, 2, 2], 6, False),
        ([0, 0, 0, 1, 1, 2], 6, True),
        ([0, 1, 2], 3, True),
    ],
)
def test_which_parties_fit_a_table(parties, seats, fit):
    assert parties_fit(parties, seats) is fit


def test_a_lot_that_cannot_be_drawn_is_refused():
    with pytest.raises(ValueError, match="two equal sides"):
        draw_seats(b"key", [0, 0, 1, 1, 2, 2])
