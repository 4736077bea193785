from collections import Counter
from dataclasses import replace

import pytest

from games.engines import GAMES, InvalidSetup, begin, resolve, start
from games.engines.shuffle import shuffled
from tests.support.cards import SEED, after, refused, truco

HANDS = ("3d 3s 4h", "6d 6s 6h", "7d 7s Kh", "Qd Qs Qh")


def signalling(seed, seats=4):
    return start("truco", "paulista", seats, seed, {"signals": True})


def test_a_match_stored_without_the_options_plays_as_one_with_them_off():
    setup = resolve("truco")
    assert begin(replace(setup, options={"blind_iron_hand": True, "clean_deck": False}), SEED) == begin(
        setup, SEED
    )


def test_a_signal_reaches_the_partners_out_of_turn_and_takes_no_turn():
    before = signalling(SEED, 6)
    state = before.apply(3, "signal:zap")
    assert [state.view(seat)["signals"] for seat in (1, 3, 5)] == [[{"seat": 3, "signal": "zap"}]] * 3
    assert (state.to_act, state.view(None)["signals"], state.view(None)["events"]) == (before.to_act, [], [])
    assert "signal:zap" in GAMES["truco"].calls
    assert GAMES["truco"].conceal("signal:zap") == state.label("signal:zap") == "signal"


def test_each_opponent_catches_one_in_four_by_the_published_recipe():
    seen = Counter()
    for number in range(1200):
        key = b"%d" % number
        state = signalling(key).apply(0, "signal:two")
        caught = tuple(bool(state.view(seat)["signals"]) for seat in (1, 3))
        assert caught[1] == (shuffled(key, "hand:1:signal:0:1:3", range(4))[0] == 0)
        assert state.open_view()["signals"][0]["caught_by"] == [
            s for s, got in zip((1, 3), caught, strict=True) if got
        ]
        seen[caught] += 1
    assert seen[True, True] / 1200 == pytest.approx(1 / 16, abs=0.02)
    assert seen[False, False] / 1200 == pytest.approx(9 / 16, abs=0.04)


def test_a_missed_signal_leaves_the_same_view_whatever_it_said():
    state = next(
        one for n in range(20) if not (one := signalling(b"%d" % n)).apply(0, "signal:zap").view(1)["signals"]
    )
    assert state.apply(0, "signal:zap").view(1) == state.apply(0, "signal:nothing").view(1)


def test_a_seat_has_three_signals_in_each_hand():
    state = after(truco(*HANDS, signals=True), "signal:zap signal:zap raise 0=signal:mine")
    assert refused(state, 0, "signal:two") == "no_signals_left"
    assert [state.view(seat)["signals_left"] for seat in (0, 2)] == [0, 3]
    view = after(state, "run").view(0)
    assert (view["signals"], view["signals_left"]) == ([], 3)


def test_signals_need_the_option_and_a_hand_that_was_seen():
    assert refused(truco(*HANDS), 1, "signal:zap") == "no_signals"
    assert refused(truco(*HANDS, signals=True, score=(11, 11)), 1, "signal:zap") == "blind_signal"
    assert refused(truco(*HANDS, signals=True), 0, "signal:wink") == "unknown_action"


def test_paulista_with_the_old_manilhas_has_no_vira_and_keeps_its_stakes():
    view = after(start("truco", "paulista", 2, SEED, {"fixed_manilhas": True}), "raise").view(0)
    assert (view["vira"], view["manilhas"]) == (None, ["7d", "As", "7h", "4c"])
    assert (view["stake"], view["offer"]["stake"]) == (1, 3)


def test_a_best_of_three_starts_again_from_nothing_until_a_side_has_two_games():
    def lose_game(state, loser):
        state = replace(state, score=(10, 0) if loser else (0, 10))
        state = state if state.to_act[0] != loser else after(state, f"play:{state.hand.cards[loser][0]}")
        return after(state, "raise raise raise run")

    state = lose_game(start("truco", "paulista", 2, SEED, {"best_of": 3}), 1)
    view = state.view(0)
    assert (state.outcome, view["score"], view["games"], view["hand_number"]) == (None, [0, 0], [1, 0], 2)
    assert {"type": "game_won", "side": 0, "game": 1} in view["events"]
    state = lose_game(state, 0)
    assert (state.outcome, state.view(0)["games"]) == (None, [1, 1])
    state = lose_game(state, 0)
    assert (state.outcome.winners, state.outcome.reason, state.view(0)["games"]) == ((1,), "games", [1, 2])


@pytest.mark.parametrize(
    ("seats", "options", "cause"),
    [(2, {"signals": True}, "four or six"), (4, {"fixed_manilhas": True, "clean_deck": True}, "full deck")],
)
def test_options_that_do_not_go_together_are_refused_with_the_cause(seats, options, cause):
    with pytest.raises(InvalidSetup, match=cause):
        resolve("truco", "paulista", seats, options)
