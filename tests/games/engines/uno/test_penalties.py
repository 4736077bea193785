import pytest

from games.engines import InvalidSetup, start
from tests.support.cards import SEED, after, refused, uno

SPARE = "blue-1 blue-2 blue-3"


def counts(state):
    return state.view(None)["counts"]


def test_stacked_cards_add_up_and_whoever_draws_takes_the_sum_and_loses_the_turn():
    state = uno(f"red-draw2 {SPARE}", f"green-draw2 {SPARE}", f"wild-draw4 {SPARE}", f"wild-draw4 {SPARE}")
    state = after(state, "play:red-draw2 play:green-draw2 play:wild-draw4:red play:wild-draw4:red")
    assert state.view(0)["pending"] == 12
    paid = after(state, "draw")
    assert (counts(paid), paid.to_act, paid.view(0)["pending"]) == ([15, 3, 3, 3], (1,), 0)


def test_neither_a_draw2_nor_a_wild_nor_the_colour_answers_a_draw4():
    state = after(uno(f"wild-draw4 {SPARE}", "red-draw2 wild red-1"), "play:wild-draw4:red")
    assert state.legal(1) == ("draw",)
    assert refused(state, 1, "play:red-draw2") == "stack_or_draw"


@pytest.mark.parametrize(("card", "held"), [("red-draw2", 5), ("wild-draw4:red", 7)])
def test_without_stacking_the_victim_takes_the_cards_and_is_skipped_at_once(card, held):
    state = uno("red-draw2 wild-draw4 red-1", "green-draw2 blue-1 blue-2", SPARE, stacking=False)
    state = after(state, f"play:{card}")
    assert (counts(state), state.to_act) == ([2, held, 3], (2,))


def test_penalty_cards_are_never_played_at_once():
    state = uno(f"red-draw2 {SPARE}", SPARE, pile="red-1 red-2", play_drawn=True)
    assert after(state, "play:red-draw2 draw").to_act == (0,)


def test_stacking_needs_a_free_draw4():
    with pytest.raises(InvalidSetup, match="Stacking"):
        start("uno", "official", seed=SEED, options={"stacking": True})


def test_the_victim_of_a_draw4_draws_or_challenges():
    state = after(uno(f"wild-draw4 {SPARE}", "wild-draw4 red-1", rules="table"), "play:wild-draw4:red")
    assert (state.legal(1), state.view(1)["pending"]) == (("draw", "challenge"), 4)
    assert refused(state, 1, "play:wild-draw4:red") == "draw_or_challenge"
    assert (counts(after(state, "draw")), after(state, "draw").to_act) == ([3, 6], (0,))


@pytest.mark.parametrize(
    ("rules", "other", "bluff"),
    [
        ("official", "red-9", True),
        ("official", "green-5", False),
        ("official", "wild", False),
        ("table", "red-9", True),
        ("table", "green-5", True),
        ("table", "wild", True),
        ("table", "wild-draw4", False),
        ("table", "green-9", False),
    ],
)
def test_when_a_draw4_is_a_bluff(rules, other, bluff):
    state = after(uno(f"wild-draw4 {other} blue-1", SPARE, rules=rules), "play:wild-draw4:blue challenge")
    assert state.view(None)["events"][0] == {"type": "challenged", "seat": 1, "target": 0, "bluff": bluff}


@pytest.mark.parametrize("rules", ["table", "official"])
def test_honesty_is_judged_on_the_colour_before_the_draw4(rules):
    state = uno("wild-draw4 red-skip", SPARE, top="yellow-4", rules=rules)
    state = after(state, "uno play:wild-draw4:red challenge")
    assert (counts(state), state.to_act) == ([1, 9], (0,))


def test_a_bluffer_draws_four_and_the_challenger_plays_on_the_named_colour():
    state = uno("wild-draw4 red-1 red-2", SPARE, SPARE, SPARE, rules="official")
    state = after(state, "play:wild-draw4:blue challenge")
    assert (counts(state), state.to_act) == ([6, 3, 3, 3], (1,))
    assert "play:blue-1" in state.legal(1)


def test_a_draw4_just_drawn_is_judged_on_the_whole_hand():
    state = uno("red-1 blue-2", SPARE, pile="wild-draw4" + " green-1" * 6, rules="official")
    assert counts(after(state, "draw play:wild-draw4:blue challenge")) == [6, 3]


def test_a_challenge_touches_only_the_two_seats_whatever_the_direction():
    state = uno(f"red-reverse {SPARE}", SPARE, SPARE, "wild-draw4 red-1 red-2", rules="official")
    assert counts(after(state, "play:red-reverse play:wild-draw4:blue challenge")) == [3, 3, 3, 6]


def test_cards_drawn_after_the_draw4_neither_count_nor_show():
    state = uno("wild-draw4 blue-1", SPARE, pile="red-1 " * 8, rules="official")
    state = after(state, "play:wild-draw4:blue 1=catch challenge")
    assert (counts(state), state.view(1)["shown"]) == ([3, 9], ["blue-1"])


def test_only_the_challenger_is_shown_the_hand_until_their_next_turn_action():
    state = uno("wild-draw4 green-1 green-2", SPARE, SPARE, rules="official")
    state = after(state, "play:wild-draw4:red challenge")
    assert [state.view(seat)["shown"] for seat in (0, 1, 2, None)] == [
        None,
        ["green-1", "green-2"],
        None,
        None,
    ]
    assert after(state, "draw draw").view(1)["shown_seat"] == 0
    assert after(state, "draw draw draw").view(1)["shown"] is None


@pytest.mark.parametrize("rules", ["digital", "table"])
def test_a_last_draw4_cannot_be_stacked_on_or_challenged(rules):
    state = after(uno("wild-draw4", "wild-draw4 red-1", rules=rules), "play:wild-draw4:red")
    assert (state.outcome.winners, state.legal(1)) == ((0,), ())


def test_a_last_draw2_is_drawn_first_and_counts():
    state = after(uno("red-draw2", "blue-3", pile="wild red-9", rules="official"), "play:red-draw2")
    assert state.view(0)["score"] == [62, 0]


def test_a_last_card_on_a_stack_makes_the_next_seat_draw_the_sum():
    state = after(uno(f"red-draw2 {SPARE}", "blue-draw2"), "play:red-draw2 play:blue-draw2")
    assert (state.outcome.winners, counts(state)) == ((1,), [7, 0])
