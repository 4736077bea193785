"""Random matches of every card rule set: no card is lost, and every card dealt can be traced."""

from dataclasses import replace
from random import Random

import pytest

from games.engines import begin
from games.engines.shuffle import shuffled
from games.engines.truco.cards import deck
from games.engines.uno.cards import DECK
from tests.support.cards import FAMILY_RULE_SETS, RULE_SETS, family_setups, random_setup, random_steps

SORTED_DECK = sorted(DECK)


def account_for_truco(state):
    hand = state.hand
    plays = [*hand.trick, *(play for trick in hand.tricks for play in trick.plays)]
    stock = shuffled(state.key, f"hand:{hand.number}", deck(state.rules.ranks))
    for seat, held in enumerate(hand.cards):
        dealt = stock[(seat - hand.dealer - 1) % len(hand.cards) :: len(hand.cards)][:3]
        assert sorted([*held, *(play.card for play in plays if play.seat == seat)]) == sorted(dealt)


def account_for_uno(state):
    for round_ in (state.round, *([state.last_round.round] if state.last_round else [])):
        pile = [round_.shuffle.result[position] for position in round_.pile]
        assert sorted([*pile, *round_.discards, *sum(round_.hands, ())]) == SORTED_DECK


def play_and_account(game, rules, number, every_step):
    rng = Random(f"{game}:{rules}:{number}")
    setup = random_setup(game, rules, rng)
    if setup.options.get("target") and number % 10:  # Random play takes long to reach 500.
        setup = replace(setup, options={**setup.options, "target": 100})
    account = account_for_truco if game == "truco" else account_for_uno
    state = first = begin(setup, rng.randbytes(32))
    for _, _, following in random_steps(first, setup.seats, rng):
        if every_step or following.score != state.score:
            account(following)
        state = following
    account(state)
    assert state.outcome.winners
    assert state.to_act == ()


@pytest.mark.parametrize(("game", "rules"), RULE_SETS)
def test_every_card_is_accounted_for_at_every_step(game, rules):
    for number in range(3 if rules == "official" else 12):
        play_and_account(game, rules, number, every_step=True)


@pytest.mark.parametrize(("game", "rules"), FAMILY_RULE_SETS)
def test_every_combination_of_house_rules_keeps_its_cards_and_suits_the_timer(game, rules):
    account, rng = account_for_truco if game == "truco" else account_for_uno, Random(rules)
    for setup in family_setups(rules):
        for _, _, state in random_steps(begin(setup, rng.randbytes(8)), setup.seats, rng):
            account(state)
            if state.to_act and rng.random() < 0.1:
                absent, seat = state, state.to_act[0]
                for action in state.harmless_actions(seat):
                    absent = absent.apply(seat, action)
                assert game == "truco" or seat not in absent.to_act
        assert state.outcome.winners


@pytest.mark.slow
@pytest.mark.parametrize(("game", "rules"), RULE_SETS)
def test_a_thousand_random_matches_end_with_every_card_accounted_for(game, rules):
    for number in range(1000):
        play_and_account(game, rules, number, every_step=False)


@pytest.mark.parametrize(("game", "rules"), RULE_SETS)
def test_the_open_views_trace_every_card_held_to_its_own_place_in_a_shuffle(game, rules):
    rng, key = Random(rules), b"key"
    setup = random_setup(game, rules, rng)
    first = begin(setup, key)
    results, used, traced = {}, set(), set()
    for state in (first, *(state for _, _, state in random_steps(first, setup.seats, rng))):
        view = state.open_view()
        for shuffle in view["shuffles"]:
            assert shuffle["label"] not in results
            assert shuffle["result"] == shuffled(key, shuffle["label"], shuffle["cards"])
            results[shuffle["label"]] = shuffle["result"]
        for dealt in view["dealt"]:
            assert (dealt["label"], dealt["index"]) not in used
            assert results[dealt["label"]][dealt["index"]] == dealt["card"]
            used.add((dealt["label"], dealt["index"]))
            takers = range(setup.seats) if setup.options.get("seven_zero") else [dealt["seat"]]
            traced.update((seat, dealt["card"]) for seat in takers)
        assert {(seat, card) for seat, hand in enumerate(view["hands"]) for card in hand} <= traced


@pytest.mark.parametrize(("game", "rules"), RULE_SETS)
def test_harmless_actions_are_legal_and_take_one_whole_turn(game, rules):
    rng = Random(rules)
    setup = random_setup(game, rules, rng)
    for _, _, state in random_steps(begin(setup, b"key"), setup.seats, rng):
        for seat in state.to_act:
            absent = state
            for action in state.harmless_actions(seat):
                absent = absent.apply(seat, action)
            assert absent is not state
            assert game == "truco" or seat not in absent.to_act
