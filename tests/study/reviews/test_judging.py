"""Marks and sentences, with an engine whose answers the test gives."""

import pytest
from django.utils import translation

from games.analysis import Line
from games.openings import OPENINGS, opening_of
from study.reviews import judging, reasons

MATE = 100_000


def verdict(action, answers, game="chess", position=None):
    """`answers` has the engine's line and score after each first move, and under "" before any."""
    rules = {"chess": "standard", "draughts": "brazilian"}[game]
    before, after = judging.moments(game, rules, position, [action])

    def think(moment):
        actions, score = answers["".join(moment.actions)]
        return Line(tuple(actions.split()), score)

    return judging.judge(before, before.state.to_act[0], action, after, think)


@pytest.mark.parametrize(
    ("score", "judgement"), [(30, None), (90, "inaccuracy"), (170, "mistake"), (300, "blunder")]
)
def test_a_move_is_judged_by_the_chances_that_it_lost(score, judgement):
    found = verdict("g2g4", {"": ("e2e4", 0), "e2e4": ("e7e5", 0), "g2g4": ("d7d5", score)})
    assert (found["judgement"], found["best"]) == (judgement, "e2e4")
    assert found["chance"] == pytest.approx(1 / (1 + 3 ** (score / 300)), abs=0.001)


@pytest.mark.parametrize(
    "answers",
    [
        {"": ("e2e4", MATE - 3), "g2g4": ("d7d5", 10 - MATE)},
        {"": ("e2e4", 0), "e2e4": ("e7e5", 900), "g2g4": ("d7d5", 900)},
        {"": ("g2g4", 0), "g2g4": ("d7d5", 900)},
        {"": ("e2e4", 2000), "g2g4": ("d7d5", -1500)},
    ],
    ids=["a longer mate", "every move loses alike", "the engine's own move", "still winning"],
)
def test_no_false_marks(answers):
    assert verdict("g2g4", answers)["judgement"] is None


def test_a_forced_move_counts_for_no_accuracy():
    forced = verdict("d4xf6", {"d4xf6": ("g7xe5", 500)}, "draughts", "W:Wd4,a1:Be5,g7,h8")
    assert (forced["judgement"], judging.accuracy([forced], 0)) == (None, None)


@pytest.mark.parametrize(
    ("game", "position", "action", "reply", "better", "sentence"),
    [
        ("chess", "4k3/8/2p5/8/8/8/8/3QK3 w", "d1d5", "c6d5", "d1d2", "This loses the queen."),
        (
            "chess",
            "4k3/8/8/3r4/8/8/8/3QK3 w",
            "d1c1",
            "d5d4",
            "d1d5",
            "This misses a chance to win material.",
        ),
        ("draughts", "W:Wc3,d2,h2:Be5,h8", "c3-d4", "e5xc3xe1", "h2-g3", "This allows a shot that takes 2."),
    ],
)
def test_the_sentence_names_what_is_lost(game, position, action, reply, better, sentence):
    found = verdict(action, {"": (better, 200), better: (reply, -200), action: (reply, 200)}, game, position)
    with translation.override("en"):
        assert reasons.sentence(found["reason"], found["amount"]) == sentence


def test_a_game_from_elsewhere_may_play_on_past_a_draw():
    shuffle = ["g1f3", "g8f6", "f3g1", "f6g8"] * 3
    assert all(
        moment.state.to_act for moment in judging.moments("chess", "standard", None, [*shuffle, "e2e4"])
    )


def test_an_opening_is_named_by_position_whatever_the_order_of_moves():
    assert opening_of("chess", ["g1f3", "b8c6", "e2e4", "e7e5", "f1b5", "h7h6"]) is OPENINGS["ruy-lopez"]
    assert opening_of("chess", ["a2a3"]) is opening_of("draughts", ["c3-d4"]) is None
