from collections import Counter

import pytest

from games.engines import Outcome, start
from games.engines.uno.cards import DECK
from tests.support.cards import SEED, after, refused, uno, uno_turning_up

SPARE = "blue-1 blue-2 blue-3"


def test_the_deck():
    copies = Counter(DECK)
    assert (len(DECK), len(copies)) == (108, 54)
    assert [copies[card] for card in ("red-0", "blue-9", "green-skip", "wild", "wild-draw4")] == [
        1,
        2,
        2,
        4,
        4,
    ]


def test_seven_cards_each_the_last_seat_deals_and_seat_0_starts():
    state = uno_turning_up("red-5", seats=10)
    view = state.view(None)
    assert (view["counts"], view["pile"], view["dealer"], state.to_act) == ([7] * 10, 37, 9, (0,))
    assert view["hand"] == []


@pytest.mark.parametrize(
    ("rules", "wilds"), [("digital", "wild wild-draw4"), ("table", "wild"), ("official", "wild-draw4")]
)
def test_a_first_wild_goes_back(rules, wilds):
    view = uno_turning_up(f"{wilds} red-5", rules=rules).view(0)
    assert (view["top"], view["pile"]) == ("red-5", 108 - 21 - 1)


def test_in_official_a_first_plain_wild_is_given_a_colour_by_the_first_player():
    state = uno_turning_up("wild", rules="official")
    assert state.legal(0) == ("colour:red", "colour:yellow", "colour:green", "colour:blue")
    assert refused(state, 0, "draw") == "colour_first"
    assert state.harmless_actions(0)[:2] == ("colour:red", "draw")
    named = after(state, "colour:green")
    assert (named.to_act, named.view(1)["colour"]) == ((0,), "green")


def test_a_first_skip_hits_seat_0():
    assert uno_turning_up("red-skip").to_act == (1,)


def test_a_first_draw2_hits_seat_0():
    state = uno_turning_up("red-draw2", rules="table")
    assert (state.to_act, state.view(0)["counts"]) == ((1,), [9, 7, 7])


def test_a_first_draw2_can_be_stacked_on():
    state = uno_turning_up("red-draw2")
    assert (state.to_act, state.view(0)["pending"], state.view(0)["phase"]) == ((0,), 2, "stack")


@pytest.mark.parametrize("seats", [2, 4])
def test_after_a_first_reverse_the_dealer_starts(seats):
    state = uno_turning_up("red-reverse", seats)
    assert (state.to_act, state.view(0)["direction"]) == ((seats - 1,), -1)


def test_a_card_matches_by_colour_or_face_and_a_wild_always():
    state = uno("red-1 red-1 blue-5 blue-6 wild", SPARE)
    wilds = [f"play:wild:{colour}" for colour in ("red", "yellow", "green", "blue")]
    assert list(state.legal(0)) == ["play:red-1", "play:blue-5", *wilds, "draw"]


def test_a_symbol_matches_its_like():
    assert uno("blue-skip blue-reverse blue-1", SPARE, top="red-skip").legal(0) == ("play:blue-skip", "draw")


def test_a_wild_sets_the_colour():
    state = after(uno("wild red-1 red-2", "red-3 green-3 blue-3"), "play:wild:green")
    assert state.legal(1) == ("play:green-3", "draw")


def test_a_skip_costs_the_next_seat_its_turn():
    state = after(uno("red-skip red-1 red-2", SPARE, SPARE), "play:red-skip")
    assert (state.to_act, state.view(0)["events"][-1]) == ((2,), {"type": "skipped", "seat": 1})


def test_a_reverse_turns_the_direction():
    state = after(uno("red-reverse red-1 red-2", SPARE, SPARE, SPARE), "play:red-reverse")
    assert (state.to_act, after(state, "draw").to_act) == ((3,), (2,))


def test_with_two_seats_a_reverse_also_skips():
    assert after(uno("red-reverse red-1 red-2", SPARE), "play:red-reverse").to_act == (0,)


def test_in_digital_drawing_ends_the_turn():
    state = after(uno("red-1 red-2 red-3", SPARE, pile="red-9"), "draw")
    assert (state.to_act, state.view(0)["hand"][-1]) == ((1,), "red-9")


def test_a_playable_drawn_card_alone_may_be_played_or_kept():
    state = after(uno("red-1 red-2", SPARE, pile="red-9", rules="table"), "draw")
    assert state.legal(0) == ("play:red-9", "pass")
    assert (state.view(0)["drawn"], state.view(1)["drawn"]) == ("red-9", None)
    assert refused(state, 0, "play:red-1") == refused(state, 0, "draw") == "drawn_card_only"
    assert after(state, "pass").to_act == after(state, "play:red-9").to_act == (1,)


def test_an_unplayable_drawn_card_ends_the_turn():
    assert after(uno("red-1 red-2", SPARE, rules="table"), "draw").to_act == (1,)


def test_the_discards_but_the_top_one_become_the_new_pile():
    state = after(uno("red-1", SPARE, pile="", under="wild green-2 blue-7"), "draw")
    view = state.open_view()
    assert (view["pile"], view["discard_pile"], view["counts"]) == (2, ["red-5"], [2, 3])
    assert view["shuffles"][0]["cards"] == ["blue-7", "green-2", "wild"]
    assert view["shuffles"][0]["label"] == "round:1:reshuffle:1"


def test_with_too_few_cards_a_player_takes_what_there_is():
    state = after(uno("wild-draw4 red-1 red-2", SPARE, pile="green-1"), "play:wild-draw4:red draw")
    assert (state.view(0)["counts"], state.view(0)["pending"]) == ([2, 5], 0)
    assert after(state, "draw").view(0)["events"] == [{"type": "drew", "seat": 0, "count": 0, "why": "draw"}]


def test_the_first_with_no_cards_wins():
    state = after(uno("red-1", SPARE), "play:red-1")
    assert (state.outcome, state.to_act, state.legal(1)) == (Outcome((0,), "went_out"), (), ())
    assert refused(state, 1, "draw") == "game_over"


def test_the_winner_scores_the_other_hands_and_the_deal_moves_on():
    state = after(uno("red-1", "blue-7 blue-0 wild", "red-skip wild-draw4", rules="official"), "play:red-1")
    view = state.view(0)
    assert (view["score"], view["round"], view["dealer"], state.outcome) == ([127, 0, 0], 2, 0, None)
    assert (view["last_round"]["winner"], view["last_round"]["points"]) == (0, 127)


def test_reaching_the_target_wins_the_match():
    state = after(uno("red-1", "wild wild", rules="official", target=100), "play:red-1")
    assert state.outcome == Outcome((0,), "points")


def test_an_absent_seat_draws_and_then_passes():
    assert uno("red-1", SPARE, pile="red-9", rules="table").harmless_actions(0) == ("draw", "pass")
    assert uno("red-1", SPARE, rules="table").harmless_actions(0) == ("draw",)
    assert uno("red-1", SPARE).harmless_actions(1) == ()


@pytest.mark.parametrize(
    ("seat", "action", "code"),
    [
        (1, "draw", "not_your_turn"),
        (-1, "draw", "not_your_turn"),
        (0, "play:blue-6", "no_match"),
        (0, "play:red-9", "card_not_held"),
        (0, "play:wild", "wild_needs_colour"),
        (0, "play:wild:pink", "unknown_action"),
        (0, "play:red-1:blue", "unknown_action"),
        (0, None, "unknown_action"),
        (0, "pass", "cannot_pass"),
        (0, "colour:red", "colour_is_set"),
        (0, "challenge", "nothing_to_challenge"),
        (0, "uno", "cannot_call"),
        (1, "catch", "no_catching"),
    ],
)
def test_a_refusal_says_why(seat, action, code):
    assert refused(uno("red-1 blue-6 wild", SPARE), seat, action) == code


def test_a_seat_that_does_not_exist_sees_what_a_spectator_sees():
    for game in ("uno", "truco"):
        state = start(game, seed=SEED)
        assert state.view(-1) == state.view(9) == state.view(None)
