"""Luck and decisions, kept apart."""

import time
from dataclasses import replace
from random import Random

import pytest

from games.engines import begin, resolve
from matches.core import referee
from matches.models import Source
from matches.play import commits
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


def test_a_partners_signal_counts_and_one_that_was_not_caught_does_not():
    setup = resolve("truco", "mineiro", 4, {"signals": True})
    dealt = begin(setup, b"seed")
    dealt = replace(dealt, hand=dealt.hand._replace(cards=(FAIR, WORST, ("Qd", "Qs", "Jd"), BEST)))

    def odds_after(*signals):
        state, log = dealt, [*signals, (0, "raise")]
        for seat, action in log:
            state = state.apply(seat, action)
        return judged(hands.situation(setup, state, 1, log), "accept").hand_chance

    assert odds_after((3, "signal:zap")) > odds_after() + 0.2
    assert 1 not in dealt.apply(2, "signal:zap").hand.signals[0].caught_by
    assert odds_after((2, "signal:zap")) == odds_after()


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


def test_the_timers_bet_is_not_the_players(seated, api, inline_engine, client, clock, monkeypatch):
    monkeypatch.setattr(bets, "DEALS", 20)
    match = seated("truco", seats=2)
    match.play("raise")
    clock.shift(120)
    match.act(0, "claim:turn")
    match.act(1, "resign")
    api(None, "post", f"matches/{match.id}/review/")
    queue.step()
    review = api(None, "get", f"matches/{match.id}/review/").data
    own, timers = review["moves"]
    assert "by" not in own
    assert [timers[key] for key in ("action", "by", "lost", "judgement")] == ["run", "timer", None, None]
    assert [accuracy is None for accuracy in review["accuracy"]] == [False, True]
    page = client.get(f"/m/{match.id}/hands/").text
    assert ("Não respondeu a tempo" in page, "Correu," in page) == (True, False)


def test_bots_are_told_apart_and_a_stand_in_is_not_judged(seated, api, inline_engine, client, monkeypatch):
    monkeypatch.setattr(bets, "DEALS", 20)
    match = seated("truco", seats=4, bots=[1, 1])
    leaver, other = sorted(match.users)

    def as_bot(seat, action):
        attempt = referee.Attempt(match.table.seq, action, time.time(), Source.BOT)
        commits.perform(match.id, lambda table: referee.act(table, seat, attempt))

    match.act(leaver, "resign")
    for seat in range(leaver):
        as_bot(seat, *match.table.play.state.harmless_actions(seat))
    as_bot(leaver, "raise")
    match.act(other, "resign")
    api(None, "post", f"matches/{match.id}/review/")
    queue.step()
    review = api(None, "get", f"matches/{match.id}/review/").data
    assert ([bet["by"] for bet in review["moves"]], review["accuracy"][leaver]) == (["bot"], None)
    page = client.get(f"/m/{match.id}/hands/").text
    for words in ("Robô A", "Robô B", "A mão que ficou pela metade", "o robô que assumiu o lugar"):
        assert words in page


def test_a_best_of_three_with_signals_and_the_old_manilhas(
    seated, make_user, api, inline_engine, client, monkeypatch
):
    monkeypatch.setattr(bets, "DEALS", 10)
    options = {"signals": True, "best_of": 3, "fixed_manilhas": True}
    guest = make_user(is_guest=True, nickname="Vó Lia")
    match = seated("truco", [guest], seats=4, options=options, private=True)
    while not match.table.over:
        state = match.table.play.state
        if state.signals_left(0) == 3:
            match.act(0, "signal:nothing")
        seat = state.to_act[0]
        wanted = ("run", "raise") if seat % 2 else ("raise", "accept")
        match.act(seat, next((each for each in wanted if each in state.legal(seat)), state.legal(seat)[0]))
    api(None, "post", f"matches/{match.id}/review/")
    queue.step()
    review = api(None, "get", f"matches/{match.id}/review/").data
    made = [(line.seq, line.seat, line.action) for line in match.table.play.log if line.action in bets.BETS]
    assert [(move["seq"], move["seat"], move["action"]) for move in review["moves"]] == made
    assert [hand["games"] for hand in review["hands"] if hand["score"] == [0, 0]][:2] == [[0, 0], [1, 0]]
    assert {(hand["vira"], *hand["manilhas"]) for hand in review["hands"]} == {(None, "7d", "As", "7h", "4c")}
    page = client.get(f"/m/{match.id}/hands/").text
    assert ("jogos: 1 × 0" in page, "~Vó Lia" in page, list(audit.check([match.id]))) == (True, True, [])
