import time

import pytest

from accounts.refusals import Refusal
from games.engines import Outcome
from matches.core.clocks import read_clock
from matches.core.referee import Attempt
from matches.core.timeouts import give_back, set_paused
from matches.play import deadlines, services, snapshots
from matches.play.commits import perform
from matches.store import cache
from tests.support.tables import BLITZ, DAY, ONE_DAY


def remaining(match):
    return snapshots.seat_snapshot(match.table, None)["time"]["remaining"]


def test_a_fischer_clock_starts_after_each_sides_first_move(seated, clock):
    match = seated(clock=BLITZ)
    for action in ("e2e4", "e7e5", "g1f3"):
        clock.shift(10)
        match.play(action)
    clock.shift(4)
    assert remaining(match) == [293, 296]


def test_an_offer_does_not_touch_the_clock(seated, clock):
    match = seated(clock=BLITZ)
    match.play("e2e4", "e7e5")
    clock.shift(10)
    match.act(0, "offer:draw")
    clock.shift(10)
    assert remaining(match) == [280, 300]


def test_days_are_whole_again_at_each_move_and_a_bank_is_not(seated, clock):
    days = seated(clock={"kind": "days", "days": 3})
    bank = seated(clock={"kind": "bank", "days": 7, "increment_days": 1})
    clock.shift(2 * DAY)
    days.play("e2e4")
    bank.play("e2e4")
    assert (remaining(days), remaining(bank)) == ([3 * DAY, 3 * DAY], [6 * DAY, 7 * DAY])


@pytest.mark.parametrize(("lag", "left"), [(0.25, 293.25), (5, 294)])
def test_lag_is_given_back_up_to_a_second(seated, clock, lag, left):
    match = seated(clock=BLITZ)
    match.play("e2e4", "e7e5")
    clock.shift(10)
    perform(match.id, services.by_user(match.users[0].pk, Attempt(2, "g1f3", time.time(), lag=lag)))
    assert remaining(match) == [left, 300]


@pytest.mark.parametrize("moves", [(), ("e2e4",)])
def test_a_live_game_with_no_first_move_is_aborted(seated, clock, moves):
    match = seated(clock=BLITZ, rated=True)
    for move in moves:
        match.play(move)
    clock.shift(29)
    assert deadlines.sweep() == []
    clock.shift(1)
    deadlines.sweep()
    assert (match.table.status, match.table.outcome.reason) == ("aborted", "no_first_move")


def test_a_deadline_falls_with_no_visitor_and_after_a_restart(seated, clock):
    match = seated(clock=ONE_DAY, rated=True)
    match.play("e2e4", "e7e5", "g1f3")
    cache.clear()
    clock.shift(2 * DAY)
    (table,) = deadlines.sweep()
    assert table.outcome == Outcome((0,), "timeout")
    white, black = (player.rating_after - player.rating for player in table.players)
    assert white == pytest.approx(-black)
    assert white > 0
    assert deadlines.sweep() == []


def test_a_slow_game_is_not_tidied_away(seated, clock):
    match = seated(clock={"kind": "days", "days": 7})
    match.play("e2e4")
    clock.shift(2 * DAY)
    deadlines.sweep()
    assert match.table.status == "playing"


@pytest.mark.parametrize(("board", "winners"), [("7k/7p/8/8/8/8/8/KN6", (0,)), ("7k/6q1/8/8/8/8/K7/1N6", ())])
def test_a_flag_against_little_material(seated, clock, board, winners):
    match = seated(clock=ONE_DAY, position=f"{board} b")
    clock.shift(DAY)
    deadlines.sweep()
    assert (match.table.status, match.table.outcome.winners) == ("finished", winners)


def test_of_a_move_and_a_flag_exactly_one_takes_effect(seated, clock):
    early, late = seated(clock=ONE_DAY), seated(clock=ONE_DAY)
    for match in (early, late):
        match.play("a2a3", "a7a6")
    clock.shift(DAY - 0.01)
    early.play("e2e4")
    clock.shift(0.01)
    assert late.refusal(0, "e2e4").code == "finished"
    deadlines.sweep()
    assert (early.table.status, early.table.seq) == ("playing", 3)
    assert (late.table.outcome.reason, late.table.seq) == ("timeout", 2)


def test_a_paused_clock_stands_still(seated, clock):
    match = seated(clock=ONE_DAY)
    clock.shift(3600)
    perform(match.id, lambda table: set_paused(table, 0, True, time.time()))
    clock.shift(5 * DAY)
    assert deadlines.sweep() == []
    perform(match.id, lambda table: set_paused(table, 0, False, time.time()))
    assert match.table.deadline == time.time() + DAY - 3600


def test_an_outage_is_given_back_once(seated, clock):
    match = seated(clock=BLITZ)
    match.play("e2e4", "e7e5")
    start = time.time() + 10
    clock.shift(1000)
    for _ in range(2):
        perform(match.id, lambda table: give_back(table, start, time.time()))
    assert remaining(match) == [290, 300]


@pytest.mark.parametrize(
    ("spec", "dealt", "named"),
    [
        ({"kind": "turn", "seconds": 30}, False, "fischer"),
        (BLITZ, True, "turn"),
        ({"kind": ["days"]}, True, "days"),
        ("5+3", False, "fischer"),
        ({"kind": "fischer", "base": 0}, False, "base"),
        ({"kind": "fischer", "base": True}, False, "base"),
        ({"kind": "fischer", "base": 60, "increment": 0.5}, False, "increment"),
        ({"kind": "days", "days": 10**30}, False, "days"),
        ({"kind": "days", "days": 1, "hours": 3}, False, "days"),
    ],
)
def test_a_bad_clock_names_its_fault(spec, dealt, named):
    with pytest.raises(Refusal, match=named):
        read_clock(spec, dealt)
