from tests.support.cards import after, refused, uno

SPARE = "blue-1 blue-2 blue-3"


def test_the_seat_to_act_may_call_with_two_cards_if_it_can_play_one():
    assert "uno" in uno("red-1 blue-2", SPARE).legal(0)
    assert "uno" not in uno("green-1 blue-2", SPARE).legal(0)
    assert "uno" not in uno("red-1 red-2 red-3", SPARE).legal(0)
    assert uno(SPARE, "red-1 red-2").legal(1) == ()


def test_a_call_is_made_once_and_keeps_the_turn():
    state = after(uno("red-1 blue-2", SPARE), "uno")
    assert (state.to_act, state.view(1)["called"], refused(state, 0, "uno")) == ((0,), [0], "already_called")


def test_a_seat_that_called_is_not_exposed():
    state = after(uno("red-1 blue-2", SPARE), "uno play:red-1")
    assert (state.view(1)["exposed"], state.call_window) == (None, 0)


def test_a_call_lapses_if_the_seat_does_not_play():
    state = after(uno("red-1 blue-2", SPARE, pile=""), "uno draw draw play:red-1")
    assert state.view(1)["exposed"] == 0


def test_a_call_does_not_outlive_a_penalty():
    state = after(uno("red-1 blue-2", f"red-draw2 {SPARE}"), "uno play:red-1 play:red-draw2 draw")
    assert state.view(0)["called"] == []


def test_a_seat_that_draws_a_playable_second_card_may_call():
    assert "uno" in after(uno("blue-2", SPARE, pile="red-1", rules="table"), "draw").legal(0)


def test_an_exposed_seat_may_still_call_out_of_turn():
    state = after(uno("red-1 blue-2", SPARE), "play:red-1")
    assert (state.view(1)["exposed"], state.legal(0), state.call_window) == (0, ("uno",), 1.5)
    assert after(state, "0=uno draw").view(0)["counts"] == [1, 4]


def test_automatic_the_next_turn_action_first_makes_the_exposed_seat_draw_two():
    view = after(uno("red-1 blue-2", SPARE), "play:red-1 draw").view(0)
    assert (view["counts"], view["exposed"]) == ([3, 4], None)
    assert view["events"][0] == {"type": "drew", "seat": 0, "count": 2, "why": "missed_call"}


def test_automatic_nobody_goes_out_without_having_called():
    state = after(uno("red-skip red-1", SPARE), "play:red-skip play:red-1")
    assert (state.outcome, state.view(0)["counts"]) == (None, [2, 3])


def test_caught_any_other_seat_may_catch_once():
    state = after(uno("red-1 blue-2", SPARE, SPARE, rules="table"), "play:red-1")
    assert ["catch" in state.legal(seat) for seat in range(3)] == [False, True, True]
    caught = after(state, "2=catch")
    assert (caught.view(0)["counts"], caught.to_act) == ([3, 3, 3], (1,))
    assert refused(caught, 1, "catch") == "nobody_to_catch"


def test_caught_the_seat_is_safe_after_the_next_turn_action():
    state = after(uno("red-1 blue-2", SPARE, SPARE, rules="table"), "play:red-1 play:blue-1")
    assert (state.view(0)["counts"][0], refused(state, 2, "catch")) == (1, "nobody_to_catch")
    assert refused(state, 0, "uno") == "cannot_call"
