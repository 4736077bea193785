import pytest

from games.engines import start
from games.engines.draughts import START, legal_moves, read_fen
from tests.games.engines.playing import after, legal, perft, refusal

TWO_ROUTES = "W:WKg1:Be7,f4,h4,f2,e5"


def damas(position=None):
    return start("draughts", position=position)


def fen(state):
    return state.view(None)["fen"]


@pytest.mark.parametrize(
    ("depth", "count"),
    [
        *enumerate([7, 49, 302, 1469, 7473, 37_628], 1),
        pytest.param(7, 187_302, marks=pytest.mark.slow),
        pytest.param(8, 907_836, marks=pytest.mark.slow),
    ],
)
def test_perft(depth, count):
    assert perft(damas(), depth) == count


def test_white_starts_with_twelve_men_a_side():
    assert (damas().to_act, fen(damas())) == ((0,), START)


def test_a_man_steps_one_square_forward():
    assert legal(damas("W:Wd4,h2:Bb8")) == {"d4-c5", "d4-e5", "h2-g3"}
    assert legal(damas("B:Wa1:Bd4,a7")) == {"d4-c3", "d4-e3", "a7-b6"}


def test_a_man_captures_backward():
    assert legal(damas("W:Wd4:Bc3,h8")) == {"d4xb2"}


def test_a_king_slides_along_whole_diagonals_up_to_the_first_piece():
    assert {action for action in legal(damas("W:WKc1,g5:Ba3")) if action.startswith("c1")} == {
        "c1-b2",
        "c1-d2",
        "c1-e3",
        "c1-f4",
    }


def test_a_king_lands_on_any_free_square_behind_its_victim():
    assert legal(damas("W:WKa1:Be5")) == {"a1xf6", "a1xg7", "a1xh8"}


def test_a_king_cannot_stop_early():
    assert legal(damas("W:WKa1:Bc3,f4")) == {"a1xe5xg3", "a1xe5xh2"}


def test_two_routes_to_one_square_are_both_legal_and_take_different_pieces():
    state = damas(TWO_ROUTES)
    assert legal(state) == {"g1xe3xg5xd8", "g1xd4xf6xd8"}
    assert fen(after(state, "g1xe3xg5xd8")) == "B:WKd8:Be5,h4"
    assert fen(after(state, "g1xd4xf6xd8")) == "B:WKd8:Bf4,h4"


def test_a_move_lists_its_path():
    (move,) = legal_moves(read_fen("W:Wb6:Bc7,e7"))
    assert move.path == ("b6", "d8", "f6")


def test_the_longest_capture_is_compulsory_and_a_king_counts_as_one_piece():
    assert legal(damas("W:Wa3,g1:BKb4,f2,f4")) == {"g1xe3xg5"}
    assert legal(damas("W:Wa3,g1:BKb4,f2")) == {"a3xc5", "g1xe3"}


@pytest.mark.parametrize("position", ["W:Wa1,h2:Bb2,c3", "W:WKa1:Bd4,e5"])
def test_two_adjacent_pieces_cannot_be_jumped(position):
    assert not damas(position).view(0)["must_capture"]


def test_a_jumped_piece_blocks_until_the_move_ends():
    assert legal(damas("W:WKe1:Bd2,g5,g7,d6,e3")) == {"e1xb4xf8xh6xf4"}


@pytest.mark.parametrize("piece", ["c1", "Kc1"])
def test_a_capture_may_end_where_it_began(piece):
    assert fen(after(damas(f"W:W{piece}:Bb2,b4,d4,d2"), "c1xa3xc5xe3xc1")) == f"B:W{piece}:B"


def test_a_man_is_crowned_when_its_move_ends_on_the_last_row():
    assert fen(after(damas("W:Wa7:Bh2"), "a7-b8 h2-g1")) == "W:WKb8:BKg1"


def test_a_man_passing_through_the_last_row_is_not_crowned():
    assert fen(after(damas("W:Wb6:Bc7,e7"), "b6xd8xf6")) == "B:Wf6:B"


def test_a_man_just_crowned_does_not_go_on_capturing_as_a_king():
    assert legal(damas("W:Wb6:Bc7,f6")) == {"b6xd8"}


def test_a_captured_king_leaves_no_crown_behind():
    assert fen(after(damas("W:Wc3,e3:BKd4,h8"), "c3xe5 h8-g7 e3-d4")) == "B:Wd4,e5:Bg7"


@pytest.mark.parametrize(
    ("position", "action", "code", "named"),
    [
        (None, "c3d4", "malformed", "c3-d4"),
        (None, "c3-d4-e5", "malformed", "c3-d4"),
        (None, "b6-a5", "no_piece", "b6"),
        (None, "a2-b3", "no_piece", "a2"),
        (None, "c3-c4", "illegal_move", "cannot"),
        (None, "c3xe5", "illegal_move", "cannot"),
        ("W:Wd4:Bc3,h8", "d4-e5", "capture_required", "d4xb2"),
        ("W:Wd4:Bc3,h8", "d4-b2", "capture_required", "d4xb2"),
        ("W:Wa3,g1:BKb4,f2,f4", "a3xc5", "longer_capture", "g1xe3xg5"),
        ("W:WKa1:Bc3,f4", "a1xd4", "longer_capture", "a1xe5xg3, a1xe5xh2"),
        ("W:WKa1:Bc3,f4", "a1xe5", "incomplete_route", "a1xe5xg3, a1xe5xh2"),
        (TWO_ROUTES, "g1xd8", "incomplete_route", "g1xe3xg5xd8, g1xd4xf6xd8"),
    ],
)
def test_a_refusal_says_why(position, action, code, named):
    refused = refusal(damas(position), action)
    assert refused.code == code
    assert named in str(refused)


def test_a_move_out_of_turn_or_after_the_end_is_refused():
    assert refusal(damas(), "b6-a5", seat=1).code == "not_your_turn"
    assert refusal(damas("B:Wa1:B"), "a1-b2", seat=0).code == "game_over"
