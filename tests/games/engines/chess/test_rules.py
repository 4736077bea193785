import pickle
from dataclasses import replace

import pytest

from games.engines import Outcome, start
from games.engines.catalogue import GAMES, resolve
from tests.games.engines.playing import after, legal, perft, refusal

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"
PINNED_EN_PASSANT = "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -"
PROMOTIONS = "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8"
CASTLING = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq"
FULL_ARMY = "6k1/P7/8/8/8/8/8/RNBQKBNR w"
KNIGHTS_OUT_AND_BACK = "g1f3 g8f6 f3g1 f6g8 "


def chess(position=None, rules="standard"):
    return start("chess", rules, position=position)


@pytest.mark.parametrize(
    ("position", "depth", "count"),
    [
        (None, 3, 8902),
        (KIWIPETE, 2, 2039),
        (PINNED_EN_PASSANT, 3, 2812),
        (PROMOTIONS, 2, 1486),
        pytest.param(None, 4, 197_281, marks=pytest.mark.slow),
        pytest.param(KIWIPETE, 3, 97_862, marks=pytest.mark.slow),
        pytest.param(PINNED_EN_PASSANT, 4, 43_238, marks=pytest.mark.slow),
        pytest.param(PROMOTIONS, 3, 62_379, marks=pytest.mark.slow),
    ],
)
def test_perft(position, depth, count):
    assert perft(chess(position), depth) == count


def test_the_view_gives_the_position_the_turn_and_a_king_in_check():
    assert chess().view(None)["check"] is None
    assert after(chess(), "e2e4 f7f6 d1h5").view(0) == {
        "fen": "rnbqkbnr/ppppp1pp/5p2/7Q/4P3/8/PPPP1PPP/RNB1KBNR b KQkq - 1 2",
        "turn": 1,
        "check": "e8",
    }


def test_checkmate_wins():
    assert after(chess(), "f2f3 e7e5 g2g4 d8h4").outcome == Outcome((1,), "checkmate")


def test_stalemate_draws():
    assert after(chess("7k/8/8/6Q1/8/8/8/K7 w"), "g5g6").outcome == Outcome((), "stalemate")


def test_taking_the_last_piece_that_could_mate_draws():
    assert after(chess("7k/8/8/8/8/2r5/8/KN6 w"), "b1c3").outcome == Outcome((), "insufficient_material")


@pytest.mark.parametrize("rules", ["standard", "house"])
def test_the_third_repetition_draws_with_no_claim(rules):
    nearly = after(chess(rules=rules), KNIGHTS_OUT_AND_BACK + "g1f3 g8f6 f3g1")
    assert nearly.outcome is None
    assert after(nearly, "f6g8").outcome == Outcome((), "repetition")


def test_a_position_that_has_lost_its_castling_rights_is_a_new_one():
    twice = after(chess(CASTLING), "e1e2 e8e7 e2e1 e7e8 " * 2)
    assert twice.outcome is None
    assert after(twice, "e1e2 e8e7").outcome == Outcome((), "repetition")


def test_a_double_step_makes_a_different_position_only_if_it_can_be_taken_en_passant():
    shuffle = "g8f6 g1f3 f6g8 f3g1 " * 2
    assert after(chess(), "e2e4 " + shuffle).outcome == Outcome((), "repetition")
    assert after(chess("4k1n1/8/8/8/3p4/8/4P3/4K1N1 w"), "e2e4 " + shuffle).outcome is None


def test_fifty_moves_each_draw_unless_a_pawn_moves():
    state = chess("7k/8/8/8/8/8/P7/KR6 w - - 99 80")
    assert after(state, "b1b2").outcome == Outcome((), "fifty_moves")
    assert after(state, "a2a3").outcome is None


def test_mate_outranks_the_fifty_moves():
    assert after(chess("7k/R7/8/8/8/8/8/KR6 w - - 99 80"), "b1b8").outcome == Outcome((0,), "checkmate")


@pytest.mark.parametrize(
    ("position", "seat", "winners"),
    [
        ("7k/7p/8/8/8/8/8/KN6 b", 1, (0,)),
        ("7k/7q/8/8/8/8/8/KN6 b", 1, ()),
        ("7k/7q/8/8/8/8/8/KN6 w", 0, (1,)),
        ("7k/8/8/8/8/8/8/KQ6 w", 0, ()),
        ("7k/6Q1/8/8/8/8/8/K7 b", 1, ()),  # the only move takes the queen
        ("7k/6Q1/8/8/8/8/P7/K7 b", 1, (0,)),  # and a pawn is left
        ("5b1k/6Q1/8/8/8/8/8/K7 b", 1, ()),  # either of two moves takes it
        ("8/6Qk/8/8/8/8/8/K7 b", 1, ()),
        ("8/6R1/7k/8/8/8/8/K7 b", 1, (0,)),  # the king need not take the rook
        ("7k/8/8/8/8/8/8/KQ6 b - - 99 80", 1, ()),  # any move is the fiftieth
    ],
)
def test_a_flag_loses_unless_the_opponent_could_never_mate(position, seat, winners):
    assert chess(position).flag_outcome(seat) == Outcome(winners, "timeout")


def test_a_match_begun_under_version_1_keeps_its_result_on_time():
    setup = replace(resolve("chess", position="7k/8/6Q1/8/8/8/8/K7 w"), version=1)
    assert GAMES["chess"].first_state(setup, b"").apply(0, "g6g7").flag_outcome(1) == Outcome((0,), "timeout")


def test_moves_are_labelled_in_algebraic_notation():
    assert chess().label("g1f3") == "Nf3"
    assert chess(CASTLING).label("e1c1") == "O-O-O"
    assert chess(FULL_ARMY).label("a7a8q") == "a8=Q+"
    assert after(chess(), "f2f3 e7e5 g2g4").label("d8h4") == "Qh4#"


def test_a_state_carries_nothing_from_before_the_last_pawn_move():
    played = after(chess(), KNIGHTS_OUT_AND_BACK + "b1c3 b8c6 c3b1 c6e5 e2e3")
    assert len(pickle.dumps(played)) <= len(pickle.dumps(chess(played.view(0)["fen"]))) + 100


@pytest.mark.parametrize(
    ("army", "promotions"),
    [("RNBQKBNR", ""), ("RNB1KBNR", "q"), ("1NBQKBNR", "r"), ("R2QKBNR", "bn"), ("4K3", "qrbn")],
)
def test_house_pawns_promote_only_to_a_captured_piece(army, promotions):
    state = chess(f"6k1/P7/8/8/8/8/8/{army} w", "house")
    assert {action[4] for action in legal(state) if action.startswith("a7")} == set(promotions)


def test_a_promotion_uses_the_captured_piece_up():
    state = after(chess("8/PP6/6k1/8/8/8/8/RNB1KBNR w", "house"), "a7a8q g6g7")
    assert not any(action.startswith("b7") for action in legal(state))


def test_a_house_pawn_that_cannot_promote_still_attacks_the_last_rank():
    assert "c8b8" not in legal(chess("2k5/P7/8/8/8/8/2P5/RNBQKBNR b", "house"))


def test_house_mate_is_judged_without_the_forbidden_promotion():
    # Only b7b8, which would promote, can answer the check.
    position = "K7/RP6/8/8/7k/6r1/RN6/QNBB4 b"
    house, standard = chess(position, "house"), chess(position)
    assert after(house, "g3g8").outcome == Outcome((1,), "checkmate")
    assert after(standard, "g3g8").outcome is None
    assert (house.label("g3g8"), standard.label("g3g8")) == ("Rg8#", "Rg8+")


def test_house_stalemate_is_judged_without_the_forbidden_promotion():
    # White has every piece, and none can move: only a pawn could, by promoting.
    position = "5NNR/2PPPPKQ/4PRBB/5PPP/8/8/8/k7 w"
    assert {len(action) for action in legal(chess(position))} == {5}
    assert chess(position, "house").outcome == Outcome((), "stalemate")


@pytest.mark.parametrize(
    ("position", "rules", "action", "code"),
    [
        (None, "standard", "Nf3", "malformed"),
        (None, "standard", "E2E4", "malformed"),
        (None, "standard", "e2e2", "malformed"),
        (None, "standard", "e7e5", "no_piece"),
        (None, "standard", "e2e5", "illegal_move"),
        (None, "standard", "e2e4q", "illegal_move"),
        (None, "standard", "e1g1", "cannot_castle"),
        (CASTLING, "standard", "e1h1", "illegal_move"),
        (CASTLING, "house", "e1g1q", "illegal_move"),
        ("4kr2/8/8/8/8/8/8/4K2R w K", "standard", "e1g1", "cannot_castle"),
        ("4k3/4r3/8/8/8/8/4N3/4K3 w", "standard", "e2c3", "king_in_check"),
        (FULL_ARMY, "standard", "a7a8", "promotion_required"),
        (FULL_ARMY, "standard", "a7a8k", "malformed"),
        (FULL_ARMY, "house", "a7a8q", "promotion_unavailable"),
        (FULL_ARMY, "house", "a7a8", "promotion_unavailable"),
        ("4r2k/P7/8/8/8/8/8/4K3 w", "standard", "a7a8q", "king_in_check"),
    ],
)
def test_a_refusal_says_why(position, rules, action, code):
    assert refusal(chess(position, rules), action).code == code


def test_a_move_out_of_turn_or_after_the_end_is_refused():
    assert refusal(chess(), "e7e5", seat=1).code == "not_your_turn"
    assert refusal(chess("7k/8/8/8/8/8/8/K7 w"), "a1a2", seat=0).code == "game_over"
