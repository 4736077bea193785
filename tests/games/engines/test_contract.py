"""What every game promises, under each rule set and seat count. A game joins by being in GAMES."""

import json
import pickle
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from random import Random

import pytest

from games.engines import GAMES, IllegalAction, Setup, State, begin, resolve
from tests.games.engines.playing import random_action

MOST_ACTIONS = 100_000
SAMPLE = 30
JUNK = ["", " ", "\0", "\ud800", "%s %(x)s", "x" * 5000, "resign", "0000", "play:", None, 7, [], {}, b"draw"]

SETUPS = [
    resolve(game.key, rules, seats)
    for game in GAMES.values()
    for rules in game.rule_sets
    for seats in game.seat_counts
]


@dataclass
class Playout:
    setup: Setup
    seed: bytes
    log: list[tuple[int, str]]
    states: list[State]

    @property
    def seats(self):
        return range(self.setup.seats)

    def sample(self):
        """Both ends and some states between, for the checks that cost too much to make on all."""
        between = Random(self.seed).sample(self.states, min(SAMPLE, len(self.states)))
        return [self.states[0], *between, self.states[-1]]

    def observe(self, state):
        views = [state.view(seat) for seat in (*self.seats, None)]
        legal = [state.legal(seat) for seat in self.seats]
        return repr((views, state.open_view(), legal, state.to_act, state.outcome))


def play_out(setup, seed):
    rng = Random(seed)
    playout = Playout(setup, seed, [], [begin(setup, seed)])
    while (state := playout.states[-1]).outcome is None and len(playout.log) < MOST_ACTIONS:
        seat, action = random_action(state, setup.seats, rng)
        playout.log.append((seat, action))
        playout.states.append(state.apply(seat, action))
    return playout


def name(setup, number):
    return f"{setup.game}-{setup.rules}-{setup.seats}-{number}"


# The first seed runs every time, and the others with the slow tests.
@pytest.fixture(
    scope="module",
    params=[
        pytest.param((setup, number), id=name(setup, number), marks=[pytest.mark.slow] if number else [])
        for setup in SETUPS
        for number in range(3)
        if number or setup.seats in (2, 3, 4, 6, 10)
    ],
)
def playout(request):
    setup, number = request.param
    return play_out(setup, name(setup, number).encode())


def scribble(value):
    """Ruins every list and dict inside the value."""
    if isinstance(value, dict | list | tuple):
        for inner in value.values() if isinstance(value, dict) else value:
            scribble(inner)
    if isinstance(value, dict | list):
        value.clear()


def test_the_game_ends_for_a_listed_reason_with_one_whole_side_winning(playout):
    game, end = GAMES[playout.setup.game], playout.states[-1]
    assert end.outcome.reason in game.reasons
    sides = [
        tuple(seat for seat in playout.seats if game.side(seat) == game.side(one)) for one in playout.seats
    ]
    assert end.outcome.winners in [(), *sides]
    assert end.to_act == ()
    assert not any(end.legal(seat) for seat in playout.seats)


def test_the_seats_to_act_have_turn_actions_and_the_others_only_calls(playout):
    calls = GAMES[playout.setup.game].calls
    for state in playout.sample():
        assert bool(state.to_act) == (state.outcome is None)
        assert sorted(state.to_act) == [seat for seat in playout.seats if set(state.legal(seat)) - calls]


def test_every_legal_action_is_listed_once_and_applies(playout):
    for state in playout.sample():
        for seat in playout.seats:
            legal = state.legal(seat)
            assert len(set(legal)) == len(legal)
            for action in legal:
                assert isinstance(state.apply(seat, action), type(state))
                assert state.label(action)


def test_everything_else_is_refused_with_a_code_and_a_sentence(playout):
    rng, played = Random(playout.seed), sorted({action for _, action in playout.log})
    for state in playout.sample()[::-2]:
        offered = [action for seat in playout.seats for action in state.legal(seat)[:2]]
        misspelt = [
            change(action) for action in offered[:1] for change in (str.upper, " {}".format, "{}\n".format)
        ]
        tries = [*JUNK, *offered, *misspelt, *rng.choices(played, k=8)]
        for seat in {*state.to_act, rng.choice(playout.seats), -1, playout.setup.seats}:
            legal = state.legal(seat) if seat in playout.seats else ()
            for action in (action for action in tries if action not in legal):
                with pytest.raises(IllegalAction) as refusal:
                    state.apply(seat, action)
                assert refusal.value.code.isidentifier()
                assert 0 < len(str(refusal.value).encode()) < 500


def test_a_state_never_changes(playout):
    for state in playout.sample()[::3]:
        before = playout.observe(state)
        for seat in playout.seats:
            for action in state.legal(seat)[:3]:
                state.label(action)
                scribble(state.apply(seat, action).view(seat))
            scribble([state.view(seat), state.legal(seat), state.harmless_actions(seat)])
        scribble([state.view(None), state.open_view(), state.to_act])
        assert playout.observe(state) == before


def test_views_come_through_json_unchanged(playout):
    for state in playout.sample():
        for view in (state.view(0), state.view(playout.seats[-1]), state.view(None), state.open_view()):
            assert json.loads(json.dumps(view, allow_nan=False)) == view


def test_a_replay_gives_the_same_states(playout):
    checked = {id(state) for state in playout.sample()[::-4]}
    state = begin(playout.setup, playout.seed)
    for (seat, action), original in zip(playout.log, playout.states[1:], strict=True):
        state = state.apply(seat, action)
        if id(original) in checked:
            assert playout.observe(state) == playout.observe(original)


def test_harmless_actions_are_legal_in_order_and_a_card_game_always_has_some(playout):
    for state in playout.sample():
        for seat in state.to_act:
            actions = state.harmless_actions(seat)
            assert bool(actions) == GAMES[playout.setup.game].dealt
            after = state
            for action in actions:
                assert action in after.legal(seat)
                after = after.apply(seat, action)


@pytest.mark.parametrize("setup", [resolve(key) for key in GAMES], ids=list(GAMES))
def test_a_setup_can_be_sent_to_a_bot_in_another_process(setup):
    assert pickle.loads(pickle.dumps(setup)) == setup


def test_the_engines_load_without_django():
    code = "import sys, games.engines; sys.exit('django' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[3]).returncode == 0
