"""Luck and decisions, kept apart."""

from dataclasses import replace
from random import Random

import pytest

from games.engines import begin, resolve
from study.reviews import audit, queue
from study.truco import bets, hands

SETUP = resolve("truco", "mineiro", 2)
BEST, WORST, FAIR = ("4c", "7h", "As"), ("4d", "4s", "5d"), ("Kd", "2s", "6h")


def facing_a_raise(mine, theirs, score=(0, 0)):
    state = begin(SETUP, b"seed")
    state = replace(state, score=score, hand=state.hand._replace(cards=(theirs, mine)))
    return hands.situation(SETUP, state.apply(0, "raise"), 1, [(0, "raise")])


def judged(situation, bet):
    return bets.judge(situation, bet, Random(1))


def test_running_with_the_three_best_cards_is_a_blunder_and_with_the_worst_is_right():
    strong, weak = facing_a_raise(BEST, FAIR), facing_a_raise(WORST, FAIR)
    assert judged(strong, "run").lost > hands.JUDGEMENTS["blunder"]
    assert judged(weak, "accept").lost > hands.JUDGEMENTS["mistake"]
    assert judged(strong, "accept").lost == judged(weak, "run").lost == 0
    assert [judged(each, "raise").reason for each in (strong, weak)] == ["value", "bluff"]
    assert judged(strong, "raise").lost == 0


@pytest.mark.parametrize("bet", bets.BETS)
def test_a_verdict_does_not_depend_on_the_cards_that_the_seat_could_not_see(bet):
    assert judged(facing_a_raise(FAIR, BEST), bet) == judged(facing_a_raise(FAIR, WORST), bet)


def test_the_race_to_twelve_is_even_when_level():
    stakes = (1, 3, 6, 9, 12)
    assert bets.race(7, 7, stakes) == pytest.approx(0.5)
    assert bets.race(11, 2, stakes) == pytest.approx(1 - bets.race(2, 11, stakes))


@pytest.mark.parametrize("seats", [2, 4])
def test_a_match_is_reviewed_hand_by_hand(seated, api, inline_engine, client, monkeypatch, seats):
    monkeypatch.setattr(bets, "DEALS", 20)
    match = seated("truco", seats=seats, rules="mineiro")
    assert client.get(f"/m/{match.id}/hands/").url == f"/m/{match.id}/"
    match.play("raise", "run", "raise", "raise", "run")
    match.act(0, "resign")
    if seats == 4:
        match.act(2, "resign")
    assert api(None, "post", f"matches/{match.id}/review/").status_code == 202
    queue.step()
    review = api(None, "get", f"matches/{match.id}/review/").data
    assert [(move["seq"], move["hand"]) for move in review["moves"]] == [
        (0, 1),
        (1, 1),
        (2, 2),
        (3, 2),
        (4, 2),
    ]
    assert [(hand["score"], hand["side"], hand["points"]) for hand in review["hands"]] == [
        ([0, 0], 0, 2),
        ([2, 0], 0, 4),
    ]
    assert (len(review["accuracy"]), list(audit.check([match.id]))) == (seats, [])
    assert client.get(f"/m/{match.id}/hands/").text.count("Correu, com cerca de") == 2
