"""Two states that differ only in what a seat may not know look the same to that seat."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from games.engines import GAMES, IllegalAction, begin
from games.engines.truco import refusals as truco_refusals
from games.engines.truco.cards import deck
from games.engines.truco.signals import SIGNALS
from games.engines.uno import refusals as uno_refusals
from games.engines.uno.cards import DECK
from tests.support.cards import (
    FAMILY_RULE_SETS,
    RULE_SETS,
    after,
    family_setups,
    random_setup,
    random_steps,
    truco,
    uno,
)

ACTIONS = {
    "truco": truco_refusals.ACTIONS,
    "uno": (*uno_refusals.TURN_ACTIONS, *uno_refusals.SWAPS, "uno", "catch"),
}


def other_truco(state, viewer, rng):
    """The same match with another key and other cards wherever the viewer may not look."""

    def cards(count):
        return tuple(rng.sample(deck(state.rules.ranks), count))

    def plays(laid):
        return tuple(play._replace(card=cards(1)[0]) if play.covered else play for play in laid)

    def signal(real):
        others = tuple(seat for seat in state.rules.seats_of(1 - real.seat % 2) if seat != viewer)
        caught_by = tuple(seat for seat in others if rng.random() < 0.5) + (viewer,) * (
            viewer in real.caught_by
        )
        return real._replace(
            name=real.name if real.is_known_to(viewer) else rng.choice(SIGNALS), caught_by=caught_by
        )

    def disguise(hand, known):
        return hand._replace(
            signals=tuple(map(signal, hand.signals)),
            cards=tuple(held if seat in known else cards(len(held)) for seat, held in enumerate(hand.cards)),
            trick=plays(hand.trick),
            tricks=tuple(trick._replace(plays=plays(trick.plays)) for trick in hand.tricks),
        )

    known = [] if viewer is None or state.hand.blind else [viewer]
    if known and state.hand.deciding == viewer % 2:
        known = state.rules.seats_of(viewer % 2)
    last = state.last_hand and state.last_hand._replace(hand=disguise(state.last_hand.hand, []))
    hand = disguise(state.hand, known)
    events = tuple(
        {**one, "signal": hand.signals[-1].name} if "signal" in one else one for one in state.events
    )
    return replace(state, key=b"other", hand=hand, last_hand=last, events=events, dealt=())


def other_uno(state, viewer, rng):
    def cards(like):
        return tuple(rng.sample(DECK, len(like)))

    def suspect(real):
        return real and real._replace(kept=cards(real.kept), honest=not real.honest)

    def disguise(round_, known):
        return round_._replace(
            key=b"other",
            hands=tuple(hand if seat == known else cards(hand) for seat, hand in enumerate(round_.hands)),
            shuffle=round_.shuffle._replace(result=cards(round_.shuffle.result)),
            pile=round_.pile[::-1],
            drawn=round_.drawn and (round_.drawn if round_.turn == known else rng.choice(DECK)),
            suspect=suspect(round_.suspect),
            shown=tuple((seat, real if seat == known else suspect(real)) for seat, real in round_.shown),
            shuffles=(),
            dealt=(),
        )

    last = state.last_round and state.last_round._replace(round=disguise(state.last_round.round, None))
    return replace(state, round=disguise(state.round, viewer), last_round=last)


def all_that_is_told(state, viewer, actions):
    told = [state.view(viewer), state.to_act, state.call_window, state.outcome]
    if viewer is not None:
        told.append(state.legal(viewer))
        for action in set(actions) - set(state.legal(viewer)):
            with pytest.raises(IllegalAction) as refusal:
                state.apply(viewer, action)
            told.append((action, refusal.value.code, str(refusal.value)))
    return told


@pytest.mark.parametrize(("game", "rules"), RULE_SETS)
def test_hidden_cards_change_no_view_legal_list_or_refusal(game, rules):
    rng, other = Random(rules), other_truco if game == "truco" else other_uno
    for _ in range(4):
        setup = random_setup(game, rules, rng)
        for _, _, state in islice(random_steps(begin(setup, rng.randbytes(8)), setup.seats, rng), 60):
            actions = rng.sample(ACTIONS[game], 4)
            for viewer in {None, rng.randrange(setup.seats), *state.to_act[:1]}:
                twin = other(state, viewer, rng)
                assert all_that_is_told(state, viewer, actions) == all_that_is_told(twin, viewer, actions)


@pytest.mark.parametrize(("game", "rules"), FAMILY_RULE_SETS)
def test_every_combination_of_house_rules_keeps_its_secrets(game, rules):
    rng, other = Random(rules), other_truco if game == "truco" else other_uno
    for setup in family_setups(rules):
        steps = random_steps(begin(setup, rng.randbytes(8)), setup.seats, rng)
        for _, action, state in islice(steps, 0, 120, 4 if game == "uno" else 2):
            actions = [action, *rng.sample(ACTIONS[game], 2)]
            for viewer in {None, rng.randrange(setup.seats), *state.to_act[:1]}:
                twin = other(state, viewer, rng)
                assert all_that_is_told(state, viewer, actions) == all_that_is_told(twin, viewer, actions)


@pytest.mark.parametrize("score", [(11, 7), (11, 11)])
def test_the_special_hands_keep_their_secrets(score):
    state = truco("3d 3s 4h", "6d 6s 6h", "7d 7s Kh", "Qd Qs Qh", score=score)
    for viewer in (None, 0, 1, 2, 3):
        twin = other_truco(state, viewer, Random(1))
        assert twin.open_view() != state.open_view()
        assert all_that_is_told(state, viewer, ACTIONS["truco"]) == all_that_is_told(
            twin, viewer, ACTIONS["truco"]
        )


def test_covering_one_card_or_another_tells_the_others_the_same():
    state = after(truco("3d Kc Ad", "6s 4s As"), "play:3d play:6s")

    def told(action):
        covered = state.apply(0, action)
        views = [one.view(seat) for one in (covered, after(covered, "raise run")) for seat in (1, None)]
        return GAMES["truco"].conceal(action), state.label(action), views

    assert told("cover:Kc") == told("cover:Ad")
    assert told("cover:Kc")[0] == "cover"


@pytest.mark.parametrize("rules", ["digital", "table"])
def test_drawing_one_card_or_another_tells_the_others_the_same(rules):
    one, other = (
        after(uno("blue-1", "blue-2", pile=card, rules=rules), "draw") for card in ("red-1", "wild")
    )
    assert (one.view(1), one.view(None)) == (other.view(1), other.view(None))
    assert one.view(0) != other.view(0)
