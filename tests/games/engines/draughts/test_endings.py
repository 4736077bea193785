from random import Random

import pytest

from games.engines import Outcome, start
from games.engines.draughts import DraughtsState, read_fen
from games.engines.draughts.endings import is_quiet
from tests.games.engines.playing import after

KINGS_AND_MEN = "W:WKc1,a3,h2:BKf8,a7,h6"
THERE_AND_BACK = "c1-d2 f8-e7 d2-c1 e7-f8 "


def damas(position, rules="brazilian"):
    return start("draughts", rules, position=position)


def wander(state, plies):
    """Makes that many king moves that neither repeat a position nor offer a capture."""
    rng = Random(1)
    for _ in range(plies):
        assert state.outcome is None
        moves = [move for move in state.moves if is_quiet(state.position, move)]
        choices = [state.apply(state.to_act[0], move.action) for move in moves]
        state = rng.choice(
            [one for one in choices if one.position not in state.history and not one.view(0)["must_capture"]]
        )
    return state


def test_a_finished_position_loads():
    assert damas("B:Wa1:B").outcome == Outcome((0,), "no_pieces")


def test_a_blocked_side_loses():
    assert after(damas("W:Wf2,h2:Bh4"), "h2-g3").outcome == Outcome((0,), "no_moves")


def test_the_third_repetition_draws():
    nearly = after(damas(KINGS_AND_MEN), THERE_AND_BACK + "c1-d2 f8-e7 d2-c1")
    assert nearly.outcome is None
    assert after(nearly, "e7-f8").outcome == Outcome((), "repetition")


def test_the_same_pieces_with_the_other_side_to_move_are_no_repetition():
    white_loses_a_move = "c1-d2 f8-e7 d2-e3 e7-f8 e3-c1 "
    assert after(damas(KINGS_AND_MEN), THERE_AND_BACK + white_loses_a_move).outcome is None


def test_twenty_quiet_moves_each_draw():
    assert wander(damas(KINGS_AND_MEN), 40).outcome == Outcome((), "quiet_moves")


def test_a_man_moving_after_39_quiet_plies_sets_the_count_to_zero():
    state = wander(damas(KINGS_AND_MEN), 39)
    assert state.view(0)["quiet_plies"] == 39
    step = next(move for move in state.moves if not is_quiet(state.position, move))
    state = after(state, step.action)
    assert (state.outcome, state.view(0)["quiet_plies"]) == (None, 0)


def test_a_capture_by_a_king_sets_the_count_to_zero():
    assert after(damas(KINGS_AND_MEN), "c1-e3 f8-c5 e3xb6").view(0)["quiet_plies"] == 0


def test_having_no_move_outranks_a_count():
    shut_in = read_fen("W:WKa1:BKb2,Kc3")
    state = DraughtsState(shut_in, house=False, earlier=(shut_in,) * 40, ending_before=9)
    assert (state.quiet_plies, state.ending_plies) == (40, 10)
    assert state.outcome == Outcome((1,), "no_moves")


@pytest.mark.parametrize(
    "position",
    [
        "W:WKc1,Ke1:BKb8,Kd8",
        "W:WKc1,Ke1:BKb8",
        "W:WKc1,Ke1:BKb8,a7",
        "W:WKc1:BKb8",
        "W:WKc1:BKb8,a7",
        "W:WKc1,a3:BKb8,Kd8",
        "B:WKc1,a3:BKb8",
    ],
)
def test_a_small_ending_draws_after_five_moves_each(position):
    assert wander(damas(position), 10).outcome == Outcome((), "five_move_ending")


@pytest.mark.parametrize(
    "position",
    ["W:WKc1,a3:BKb8,a7", "W:WKc1:Ba7", "W:Wc1,e1,g1:BKh8", "W:WKc1,Ke1,Kg1:BKb8", "W:WKc1,e1,g1,h2:BKh8"],
)
def test_other_endings_have_no_such_count(position):
    assert damas(position).view(0)["ending_plies"] is None


def test_the_count_starts_with_the_move_that_enters_the_ending():
    assert after(damas("W:Wa7:BKh6"), "a7-b8").view(0)["ending_plies"] == 0


def test_the_count_runs_on_through_a_crowning_and_a_capture():
    state = after(damas("W:WKc1,a7:BKh4,Kf8"), "a7-b8 h4-g5 c1xh6")
    assert state.view(0)["ending_plies"] == 3
    assert wander(state, 7).outcome == Outcome((), "five_move_ending")


def test_three_pieces_cannot_beat_a_king_that_stays_on_the_long_diagonal():
    state = after(damas("W:WKc1,a3,h2:BKh8"), "c1-h6 h8-a1 h6-c1 a1-h8 a3-b4 h8-a1 b4-a5 a1-h8 a5-b6")
    assert state.outcome is None
    assert after(state, "h8-a1").outcome == Outcome((), "five_move_ending")


def test_that_count_restarts_if_the_lone_king_leaves_the_diagonal():
    left = after(damas("W:WKc1,a3,h2:BKh8"), "c1-h6 h8-f6 h6-c1 f6-d8")
    assert left.view(0)["ending_plies"] is None
    assert after(left, "c1-h6 d8-f6").view(0)["ending_plies"] == 0


def test_house_rules_have_no_repetition_draw():
    assert after(damas(KINGS_AND_MEN, "house"), THERE_AND_BACK * 9).outcome is None


def test_house_rules_have_no_five_move_endings():
    assert wander(damas("W:WKc1:BKb8", "house"), 20).outcome is None


@pytest.mark.parametrize(
    ("position", "outcome"),
    [
        (KINGS_AND_MEN, Outcome((), "quiet_moves")),
        ("W:WKc1,Ka1:BKf8,a7,b8", Outcome((1,), "more_pieces")),
        ("W:WKc1,a1:BKf8", Outcome((0,), "more_pieces")),
    ],
)
def test_under_house_rules_more_pieces_win_after_twenty_quiet_moves_each(position, outcome):
    assert after(damas(position, "house"), THERE_AND_BACK * 10).outcome == outcome


def test_a_flag_always_loses():
    assert damas("W:WKa1,Kc1,Ke1:Bh6").flag_outcome(0) == Outcome((1,), "timeout")
