import json
from itertools import product

import pytest
from django.utils import translation

from games.engines import GAMES
from games.learning.contract import Step, Task
from games.learning.lessons import LESSONS
from games.learning.replay import Attempt
from games.learning.scenes import TrucoDeal, UnoDeal

STEPS = [
    pytest.param(step, id=f"{game}-{step.key}") for game, lesson in LESSONS.items() for step in lesson.steps
]


def ways(step, actions=()):
    """Every attempt that right actions lead to, finished or not."""
    attempt = Attempt(step, actions)
    yield actions, attempt
    for action in attempt.as_json()["legal"]:
        if attempt.task.is_met_by(action):
            yield from ways(step, (*actions, action))


def test_our_games_have_lessons_whose_steps_have_addresses_of_their_own():
    assert {"chess", "draughts", "truco", "uno"} <= LESSONS.keys() <= GAMES.keys()
    for game, lesson in LESSONS.items():
        keys = [step.key for step in lesson.steps] + ["tips"]
        assert len(set(keys)) == len(keys)
        assert {step.scene.setup.game for step in lesson.steps} == {game}


@pytest.mark.parametrize("step", STEPS)
def test_the_hints_solve_the_step(step):
    actions = []
    for _ in step.tasks:
        answer = Attempt(step, actions).as_json()
        assert not answer["solved"]
        actions.append(answer["hint"])
    answer = Attempt(step, actions).as_json()
    assert (answer["solved"], answer["correction"], answer["legal"]) == (True, None, [])


@pytest.mark.parametrize("step", STEPS)
def test_no_right_action_is_a_dead_end_and_no_wrong_one_passes(step):
    for actions, attempt in ways(step):
        before = attempt.as_json()
        assert before["solved"] == (len(actions) == len(step.tasks))
        assert before["solved"] or before["hint"] in before["legal"]
        wrong = [action for action in before["legal"] if not attempt.task.is_met_by(action)]
        for action in [*wrong, "a1a1", "play:blind", "*"]:
            after = Attempt(step, [*actions, action, before["hint"]]).as_json()
            assert after["correction"]
            assert after == {**before, "correction": after["correction"]}


@pytest.mark.parametrize("step", STEPS)
def test_stars_stand_where_a_right_move_lands(step):
    for _, attempt in ways(step):
        answer = attempt.as_json()
        landings = " ".join(action[2:] for action in answer["legal"] if attempt.task.is_met_by(action))
        assert all(star in landings for star in answer["stars"])


@pytest.mark.parametrize(
    ("game", "key", "facts"),
    [
        ("chess", "mate", {"reason": "checkmate"}),
        ("chess", "en-passant", {"fen": "7k/8/3P4/8/8/8/8/K7 b - - 0 2"}),
        ("draughts", "win", {"reason": "no_pieces"}),
        ("truco", "order", {"tricks": [1]}),
        ("truco", "vira", {"tricks": [1]}),
        ("truco", "suits", {"tricks": [1]}),
        ("truco", "tricks", {"score": [1, 0]}),
        ("truco", "tie", {"score": [0, 1]}),
        ("truco", "truco", {"score": [3, 0]}),
        ("truco", "accept", {"stake": 3}),
        ("truco", "run", {"score": [1, 0]}),
        ("truco", "six", {"score": [0, 3]}),
        ("truco", "cover", {"score": [1, 0]}),
        ("truco", "partner", {"tricks": [1]}),
        ("truco", "eleven", {"stake": 3}),
        ("uno", "reverse", {"direction": -1}),
        ("uno", "draw2", {"counts": [3, 4]}),
        ("uno", "draw4", {"counts": [3, 5], "colour": "green"}),
        ("uno", "stack", {"counts": [7, 3]}),
        ("uno", "pay", {"counts": [9, 2]}),
        ("uno", "forget", {"counts": [3, 4]}),
        ("uno", "call", {"reason": "went_out", "winners": (0,)}),
    ],
)
def test_the_engine_bears_out_the_praise(game, key, facts):
    ends = [attempt.frames[-1] for _, attempt in ways(LESSONS[game].step(key)) if attempt.task is None]
    assert ends
    for end, (name, value) in product(ends, facts.items()):
        assert {**end["view"], **(end["outcome"] or {})}[name] == value


@translation.override("en")
def test_a_wrong_action_gets_its_own_word_and_an_illegal_one_the_engines():
    step = LESSONS["uno"].step("wild")
    assert Attempt(step, ["play:wild:red"]).correction.startswith("The panel counts your cards")
    assert Attempt(step, ["draw"]).correction.startswith("No need to draw")
    assert Attempt(step, ["play:blue-3"]).correction.startswith("That card matches neither")


def test_the_other_seats_cards_stay_hidden_even_when_covered():
    deal = TrucoDeal(("3c 7c 4d", "Qs Kh Jd"), vira="6d")
    step = Step("", "", "", deal, (Task("", "*"),), "", opening="play:4d play:Qs cover:Kh")
    told = json.dumps(Attempt(step).as_json())
    assert '"Qs"' in told
    assert "Kh" not in told
    assert "Jd" not in told
    assert "yellow-8" not in json.dumps(Attempt(LESSONS["uno"].step("colour"), ["play:red-8"]).as_json())


@pytest.mark.parametrize(
    "deal",
    [TrucoDeal(("3c 7c 4d", "Qs Kh Jd"), vira="3c"), UnoDeal(("red-0 red-1", "purple-2"), top="red-5")],
)
def test_a_deal_must_come_from_one_real_deck(deal):
    with pytest.raises(ValueError, match="too few of"):
        deal.state()
