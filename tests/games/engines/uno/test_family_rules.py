from dataclasses import replace

import pytest

from games.engines import InvalidSetup, begin, resolve
from games.engines.uno.rules import FAMILY_RULES
from tests.support.cards import SEED, after, refused, uno

BLUE, GREEN = "blue-1 blue-2 blue-3", "green-1 green-2"


def hands(state):
    return [" ".join(hand) for hand in state.open_view()["hands"]]


def events(state):
    return [event["type"] for event in state.view(None)["events"]]


def test_a_match_stored_without_the_options_plays_as_one_with_them_off():
    setup = resolve("uno")
    older = {name: value for name, value in setup.options.items() if name not in FAMILY_RULES}
    assert len(older) == 5
    assert begin(replace(setup, options=older), SEED) == begin(setup, SEED)


def test_a_seven_swaps_with_the_seat_that_it_names():
    state = uno("red-7 red-1 red-2", BLUE, GREEN, seven_zero=True)
    assert [action for action in state.legal(0) if "7" in action] == ["play:red-7:1", "play:red-7:2"]
    assert {refused(state, 0, f"play:red-7{seat}") for seat in ("", ":0", ":3")} == {"seven_needs_seat"}
    state = after(state, "play:red-7:2")
    assert (hands(state), state.to_act) == ([GREEN, BLUE, "red-1 red-2"], (1,))
    assert state.view(None)["events"][-1] == {"type": "swapped", "seat": 0, "target": 2}


@pytest.mark.parametrize(
    ("actions", "expected"),
    [
        ("play:red-0", ["red-0 blue-9", "red-reverse red-1", BLUE]),
        ("play:red-reverse play:red-0", [BLUE, "blue-9", "red-0 red-1"]),
    ],
)
def test_a_zero_passes_every_hand_in_the_direction_of_play(actions, expected):
    assert (
        hands(after(uno("red-0 red-reverse red-1", BLUE, "red-0 blue-9", seven_zero=True), actions))
        == expected
    )


@pytest.mark.parametrize("card", ["red-7", "red-0"])
def test_a_last_seven_or_zero_just_goes_out(card):
    state = uno(card, BLUE, GREEN, seven_zero=True)
    assert after(state, f"play:{card}").outcome.winners == (0,)
    assert hands(after(state, f"play:{card}")) == ["", BLUE, GREEN]


def test_a_last_seven_that_names_a_seat_is_told_why_not():
    assert refused(uno("red-7", BLUE, seven_zero=True), 0, "play:red-7:1") == "no_swap"


def test_a_last_seven_after_a_fine_swaps_nothing():
    state = after(uno("red-skip red-7", BLUE, seven_zero=True), "play:red-skip play:red-7")
    assert (hands(state), state.to_act) == (["yellow-1 yellow-1", BLUE], (1,))


@pytest.mark.parametrize("actions", ["play:red-7:1", "uno play:red-7:1"])
def test_nobody_is_exposed_by_a_hand_that_they_were_given(actions):
    state = after(uno("red-7 red-1", "blue-1", GREEN, seven_zero=True), actions)
    assert (state.view(0)["exposed"], state.view(0)["called"], state.call_window) == (None, [], 0)


def test_the_very_same_card_jumps_in_and_play_goes_on_from_there():
    state = uno(BLUE, "blue-5 red-6", "red-5 " + GREEN, GREEN, jump_in=True)
    assert (state.to_act, state.legal(1), state.legal(2)) == ((0,), (), ("play:red-5",))
    assert refused(state, 1, "play:blue-5") == "cannot_jump"
    state = after(state, "2=play:red-5")
    assert (state.to_act, events(state)) == ((3,), ["jumped", "played"])


def test_without_the_option_the_same_card_waits():
    assert refused(uno(BLUE, "red-5 " + GREEN), 1, "play:red-5") == "not_your_turn"


@pytest.mark.parametrize(("card", "action"), [("wild", "play:wild:red"), ("red-draw2", "play:red-draw2")])
def test_nobody_jumps_on_a_wild_or_while_cards_are_owed(card, action):
    state = after(uno(f"{card} {BLUE}", GREEN, f"{card} {GREEN}", jump_in=True), action)
    assert refused(state, 2, action) == "cannot_jump"


def test_a_jump_takes_the_turn_from_a_seat_that_has_drawn_or_called():
    state = uno("red-1 blue-2", BLUE, "red-5 " + GREEN, pile="red-9", rules="table", jump_in=True)
    assert after(state, "uno 2=play:red-5").view(0)["called"] == []
    view = after(state, "draw 2=play:red-5").view(0)
    assert (view["phase"], view["drawn"]) == ("play", None)


@pytest.mark.parametrize(("actions", "exposed"), [("1=play:red-5", 1), ("1=uno 1=play:red-5", None)])
def test_a_jumper_owes_the_call(actions, exposed):
    assert after(uno(BLUE, "red-5 blue-9", GREEN, jump_in=True), actions).view(0)["exposed"] == exposed


@pytest.mark.parametrize(("rules", "legal"), [("table", ("play:red-9", "pass")), ("digital", ())])
def test_one_draw_takes_cards_until_one_fits(rules, legal):
    state = after(
        uno(BLUE, GREEN, pile="blue-7 green-8 red-9 wild", rules=rules, draw_until_playable=True), "draw"
    )
    assert (hands(state)[0], state.legal(0)) == (f"{BLUE} blue-7 green-8 red-9", legal)


@pytest.mark.parametrize(("under", "count"), [("", 4), ("green-8 green-9", 6), ("red-1 red-2", 5)])
def test_it_draws_through_a_reshuffle_and_stops_when_none_are_left(under, count):
    state = after(uno(BLUE, GREEN, pile="blue-7", under=under, draw_until_playable=True), "draw")
    assert (state.view(0)["counts"][0], state.to_act) == (count, (1,))


def test_others_of_a_number_follow_and_the_last_sets_the_colour():
    state = after(uno("red-3 blue-3 green-3 red-1 red-2", BLUE, same_number=True), "play:red-3")
    assert state.legal(0) == ("play:blue-3", "play:green-3", "pass")
    assert {refused(state, 0, action) for action in ("play:red-1", "draw")} == {"same_number_only"}
    assert state.harmless_actions(0) == ("pass",)
    assert after(state, "pass").to_act == (1,)
    state = after(state, "play:green-3 play:blue-3")
    assert (state.view(0)["colour"], state.to_act) == ("blue", (1,))


def test_action_cards_go_down_alone_and_so_do_sevens_that_swap():
    state = uno("red-skip blue-skip red-7 blue-7", BLUE, GREEN, same_number=True, seven_zero=True)
    assert after(state, "play:red-skip").to_act == (2,)
    assert after(state, "play:red-7:2").to_act == (1,)


def test_the_call_is_owed_between_two_of_a_number():
    state = uno("red-3 blue-3", BLUE, same_number=True)
    assert after(state, "uno play:red-3 play:blue-3").outcome.winners == (0,)
    assert hands(after(state, "play:red-3 play:blue-3"))[0] == "yellow-1 yellow-1"


def test_the_others_play_on_for_places_and_the_first_out_wins():
    state = after(uno("red-1", "red-2 " + BLUE, "red-3", "red-4", play_on=True), "play:red-1")
    assert (state.outcome, state.view(None)["places"], state.legal(0)) == (None, [0], ())
    assert refused(state, 0, "draw") == "gone_out"
    state = after(state, "play:red-2 play:red-3 draw")
    assert state.to_act == (1,)
    assert (state.outcome, state.view(None)["places"]) == (None, [0, 2])


def test_playing_on_ends_when_one_seat_is_left():
    state = after(uno("red-1", BLUE, "red-3", play_on=True), "play:red-1 draw play:red-3")
    assert (state.outcome.winners, state.view(1)["places"]) == ((0,), [0, 2])


@pytest.mark.parametrize(
    ("card", "turn", "owed"), [("red-skip", 2, 0), ("red-reverse", 2, 0), ("red-draw2", 1, 2)]
)
def test_a_last_card_still_bites_when_play_goes_on(card, turn, owed):
    state = after(uno(card, BLUE, GREEN, play_on=True), f"play:{card}")
    assert (state.to_act, state.view(None)["pending"]) == ((turn,), owed)


def test_the_last_two_play_as_two_and_swap_only_with_each_other():
    state = after(
        uno("red-1", "red-reverse red-7 red-0 red-9", GREEN, play_on=True, seven_zero=True), "play:red-1"
    )
    assert after(state, "play:red-reverse").to_act == (1,)
    assert refused(state, 1, "play:red-7:0") == "seven_needs_seat"
    assert hands(after(state, "play:red-0")) == ["", GREEN, "red-reverse red-7 red-9"]


def test_playing_on_with_a_target_is_refused_with_the_cause():
    with pytest.raises(InvalidSetup, match="one round"):
        resolve("uno", "official", options={"play_on": True})
