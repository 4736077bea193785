import pytest

from games.engines import start
from games.engines.truco.cards import CLEAN_RANKS, RANKS, deck, manilhas_after, strength
from games.engines.truco.tricks import hand_winner
from tests.support.cards import SEED, after, refused, truco


def test_the_deal_is_three_cards_each_and_a_vira():
    state = start("truco", seed=SEED)
    view = state.view(0)
    assert (view["counts"], view["dealer"], state.to_act, view["stake"]) == ([3] * 4, 3, (0,), 1)
    assert len({view["vira"], *(card for seat in range(4) for card in state.view(seat)["hand"])}) == 13


@pytest.mark.parametrize(
    ("vira", "ranks", "rank"),
    [
        ("4d", RANKS, "5"),
        ("7h", RANKS, "Q"),
        ("Qs", RANKS, "J"),
        ("3c", RANKS, "4"),
        ("3c", CLEAN_RANKS, "Q"),
    ],
)
def test_the_manilhas_are_the_rank_after_the_vira(vira, ranks, rank):
    assert manilhas_after(vira, ranks) == (rank + "d", rank + "s", rank + "h", rank + "c")


def test_manilhas_beat_everything_and_rank_by_suit():
    order = ["4c", "6c", "7c", "Qc", "Jc", "Kc", "Ac", "2c", "3c", "5d", "5s", "5h", "5c"]
    assert [strength(card, manilhas_after("4d", RANKS)) for card in order] == [0, *range(2, 14)]


def test_mineiro_has_fixed_manilhas_and_no_vira():
    view = start("truco", "mineiro", seed=SEED).view(None)
    assert (view["vira"], view["manilhas"], view["stake"]) == (None, ["7d", "As", "7h", "4c"], 2)


def test_a_clean_deck_has_24_cards_and_serves_six():
    shuffle = start("truco", seats=6, seed=SEED, options={"clean_deck": True}).open_view()["shuffles"][0]
    assert shuffle["cards"] == list(deck("QJKA23"))
    assert len(shuffle["result"]) == 24


def test_the_highest_card_takes_the_trick_and_leads():
    state = after(truco("Kd 4s 4h", "Ad 6s 6h"), "play:Kd play:Ad")
    assert (state.view(0)["tricks"], state.to_act, state.view(0)["leader"]) == ([1], (1,), 1)


def test_equal_cards_on_opposite_sides_tie_whatever_their_suits_and_the_first_leads():
    state = truco("6d 4s 4h", "3d 6s 6h", "3c 7s 7h", "Qd Qs Qh")
    state = after(state, "play:6d play:3d play:3c play:Qd")
    assert (state.view(0)["tricks"], state.to_act) == ([None], (1,))
    assert state.view(0)["events"][-1] == {"type": "trick_tied"}


def test_equal_cards_on_one_side_win_and_the_first_leads():
    state = truco("6d 4s 4h", "3d 6s 6h", "7d 7s 7h", "3c Qs Qh")
    state = after(state, "play:6d play:3d play:7d play:3c")
    assert (state.view(0)["tricks"], state.to_act) == ([1], (1,))


@pytest.mark.parametrize(
    ("tricks", "winner"),
    [
        ([0], None),
        ([None], None),
        ([0, 1], None),
        ([None, None], None),
        ([1, 1], 1),
        ([0, 1, 1], 1),
        ([None, 1], 1),
        ([None, None, 1], 1),
        ([1, None], 1),
        ([1, 0, None], 1),
        ([0, 1, None], 0),
        ([None, None, None], None),
    ],
)
def test_which_tricks_take_the_hand(tricks, winner):
    assert hand_winner(tricks) == winner


def test_the_hand_ends_as_soon_as_it_is_decided_and_the_deal_moves_on():
    state = after(truco("3d 3s 4h", "6d 6s 6h"), "play:3d play:6d play:3s play:6s")
    view = state.view(0)
    assert (view["score"], view["hand_number"], view["dealer"], state.to_act) == ([1, 0], 2, 0, (1,))
    assert [event["type"] for event in view["events"]] == ["played", "trick_won", "hand_won", "dealt"]


def test_the_last_hand_stays_in_the_view():
    last = after(truco("3d 3s 4h", "6d 6s 6h"), "play:3d play:6d play:3s play:6s").view(None)["last_hand"]
    assert (last["vira"], last["side"], last["points"], last["why"]) == ("4d", 0, 1, "tricks")
    cards = [{"seat": 0, "card": "3s"}, {"seat": 1, "card": "6s"}]
    assert last["played"][1] == {"cards": cards, "side": 0, "seat": 0}


def test_after_three_ties_nobody_scores():
    state = after(truco("3d 2d Ad", "3s 2s As"), "play:3d play:3s play:2d play:2s play:Ad play:As")
    view = state.view(0)
    assert (view["score"], view["hand_number"], view["last_hand"]["why"]) == ([0, 0], 2, "tied")


def test_covering_in_the_first_trick_is_refused_and_the_card_is_still_held():
    state = truco("3d 2d Ad", "3s 2s As")
    assert refused(state, 0, "cover:3d") == "cover_too_early"
    assert "play:3d" in state.legal(0)


def test_a_covered_card_loses_to_any_open_card():
    state = after(truco("3d 5c Ad", "6s 4s As"), "play:3d play:6s cover:5c play:4s")
    assert state.view(0)["tricks"] == [0, 1]


def test_a_covered_card_shows_only_in_the_open_view():
    before = after(truco("3d Kc Ad", "6s 4s As"), "play:3d play:6s")
    state = before.apply(0, "cover:Kc")
    assert state.view(1)["trick"] == [{"seat": 0, "card": None}]
    assert "Kc" not in str([state.view(1), state.view(None), before.label("cover:Kc"), state])
    assert state.open_view()["trick"] == [{"seat": 0, "card": "Kc", "covered": True}]


def test_a_trick_of_covered_cards_is_a_tie_and_the_same_seat_leads():
    state = after(truco("3d 5c Ad", "3s 4s As"), "play:3d play:3s cover:5c cover:4s")
    assert (state.view(0)["tricks"], state.to_act) == ([None, None], (0,))


@pytest.mark.parametrize(
    ("seat", "action", "code"),
    [
        (1, "play:3s", "not_your_turn"),
        (7, "raise", "not_your_turn"),
        (0, "play:3s", "card_not_held"),
        (0, "play:blind", "not_blind"),
        (0, "play:9z", "unknown_action"),
        (0, "", "unknown_action"),
        (0, None, "unknown_action"),
        (0, "run", "nothing_to_answer"),
        (0, "accept", "nothing_to_answer"),
    ],
)
def test_a_refusal_says_why(seat, action, code):
    assert refused(truco("3d 2d Ad", "3s 2s As"), seat, action) == code


def test_an_absent_seat_plays_its_weakest_card():
    state = truco("5d 3d 6d", "3s 2s As")
    assert (state.harmless_actions(0), state.harmless_actions(1)) == (("play:6d",), ())
