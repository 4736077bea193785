import pytest

from games import bots
from tests.support.cards import after, choices, uno

MANY = "blue-1 blue-2 blue-3 blue-4 blue-6 blue-7"


@pytest.mark.parametrize("level", bots.LEVELS)
def test_it_names_its_longest_colour(level):
    assert set(choices(uno("wild green-1 green-2 green-3 blue-4", MANY), 0, level)) == {"play:wild:green"}


@pytest.mark.parametrize("level", [2, 3])
def test_it_keeps_its_wilds_while_another_card_will_do(level):
    assert set(choices(uno("wild wild-draw4 red-1 green-2", MANY), 0, level)) == {"play:red-1"}


@pytest.mark.parametrize(
    ("card", "action"), [("wild-draw4", "play:wild-draw4:red"), ("red-draw2", "play:red-draw2")]
)
def test_it_saves_an_attack_for_an_opponent_about_to_go_out(card, action):
    hand = f"{card} red-1 red-2 green-3"
    assert action not in choices(uno(hand, MANY, MANY), 0)
    assert set(choices(uno(hand, "blue-1", MANY), 0)) == {action}


def test_it_sees_a_run_of_extra_turns_that_wins_the_round():
    assert set(choices(uno("red-1 red-skip red-reverse", MANY), 0)) <= {"play:red-skip", "play:red-reverse"}


def test_it_turns_to_a_colour_that_the_opponent_drew_on():
    def choice(colour):
        actions = f"play:{colour}-5 draw play:red-5 play:red-7"
        log = list(zip((0, 1, 0, 1), actions.split(), strict=True))
        state = uno(f"{colour}-5 red-5 wild green-1 blue-2", "red-7 yellow-1 yellow-2 yellow-3")
        return set(choices(after(state, actions), 0, log=log))

    assert (choice("green"), choice("blue")) == ({"play:wild:green"}, {"play:wild:blue"})


@pytest.mark.parametrize("level", bots.LEVELS)
def test_it_stacks(level):
    state = after(uno(f"red-draw2 {MANY}", "green-draw2 red-1 red-2"), "play:red-draw2")
    assert set(choices(state, 1, level)) == {"play:green-draw2"}


def test_it_calls_and_only_level_1_sometimes_forgets():
    state = uno("red-1 blue-2", MANY)
    assert set(choices(state, 0, 2)) == set(choices(state, 0, 3)) == {"uno"}
    assert set(choices(state, 0, 1, times=30)) == {"uno", "play:red-1"}


def test_off_turn_it_catches_or_does_nothing():
    state = after(uno("red-1 blue-2", MANY, MANY, rules="table"), "play:red-1")
    assert set(choices(state, 2, 3, rules="table")) == {"catch"}
    assert set(choices(state, 2, 1, times=30, rules="table")) == {"catch", None}


def test_it_challenges_a_draw4_from_a_big_hand_but_not_from_a_small_one():
    def answers(kept, log=()):
        state = after(uno(f"wild-draw4 {kept}", MANY, rules="official"), "play:wild-draw4:red")
        return set(choices(state, 1, rules="official", log=log))

    caught_bluffing = [(0, "play:wild-draw4:red"), (1, "challenge"), (1, "draw")] * 2
    assert answers(f"{MANY} {MANY}") == {"challenge"}
    assert answers("blue-1 blue-2") == {"draw"}
    assert answers("blue-1 blue-2 blue-3", caught_bluffing) == {"challenge"}


@pytest.mark.parametrize("level", bots.LEVELS)
def test_it_swaps_with_the_smallest_hand(level):
    state = uno(f"red-7 {MANY}".replace("blue-7", "blue-8"), MANY, "green-1 green-2", MANY, seven_zero=True)
    assert set(choices(state, 0, level, seven_zero=True)) == {"play:red-7:2"}


def test_it_draws_rather_than_trade_a_small_hand_for_a_large_one():
    state = uno("red-0 green-1 green-2", MANY, MANY, seven_zero=True)
    assert set(choices(state, 0, seven_zero=True)) == {"draw"}


def test_it_jumps_in_and_level_1_sometimes_misses_the_chance():
    state = uno(MANY, MANY, f"red-5 {MANY}", jump_in=True)
    assert set(choices(state, 2, 3)) == {"play:red-5"}
    assert set(choices(state, 2, 1, times=30)) == {"play:red-5", None}


def test_it_sheds_a_number_together_and_ends_on_its_own_colour():
    state = uno("red-3 red-8 green-3 yellow-3 green-1 green-2", MANY, same_number=True)
    assert set(choices(state, 0, same_number=True)) == {"play:red-3"}
    assert set(choices(after(state, "play:red-3"), 0, same_number=True)) == {"play:yellow-3"}


def test_in_a_crowd_it_draws_rather_than_spend_a_wild_early():
    hand = "wild green-1 green-2 yellow-3 blue-8 yellow-9 blue-9"
    assert set(choices(uno(hand, MANY, MANY, MANY), 0)) == {"draw"}
    assert "draw" not in choices(uno("wild green-1 green-2", "blue-1", MANY, MANY), 0)
