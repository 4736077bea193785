"""The `serve` fixture stands for one process: calling it again is a restart, which forgets everything."""

import sqlite3

import pytest
from django.db import OperationalError

from matches.models import Match
from matches.play import absence, commits, deadlines
from matches.play.outages import heartbeat, refunds
from matches.play.outages.heartbeat import RETURN_SECONDS
from matches.play.outages.models import Heartbeat, Outage
from matches.play.snapshots import snapshot
from tests.support.tables import DAY, ONE_DAY, TURN

MINUTE = {"kind": "fischer", "base": 60, "increment": 0}


@pytest.fixture
def serve(db, clock, monkeypatch):
    def restart():
        monkeypatch.setattr(heartbeat, "_known", heartbeat.Known())
        monkeypatch.setattr(heartbeat, "_full_since", None)
        monkeypatch.setattr(refunds, "_settled_up_to", 0)

    restart()
    heartbeat.beat()
    return restart


@pytest.fixture
def stay_up(serve, clock):
    def for_seconds(seconds):
        for _ in range(seconds):
            clock.shift(1)
            heartbeat.beat()

    return for_seconds


@pytest.fixture
def match(serve, seated, stay_up):
    """White is to move, with 50 seconds left."""
    match = seated(clock=MINUTE)
    match.play("e2e4", "e7e5")
    stay_up(10)
    return match


def remaining(match):
    return snapshot(match.table, None)["time"]["remaining"]


def test_the_sweep_after_a_restart_flags_nobody_and_the_clock_then_runs_out(match, clock, serve, stay_up):
    clock.shift(3600)
    serve()
    deadlines.sweep()
    assert remaining(match) == [50, 60]
    stay_up(RETURN_SECONDS + 49)
    deadlines.sweep()
    assert not match.table.over
    stay_up(1)
    deadlines.sweep()
    assert match.table.outcome.reason == "timeout"


def test_a_move_that_comes_before_any_beat_is_not_charged(match, clock, serve):
    clock.shift(3600)
    serve()
    assert match.play("g1f3").timing.remaining == (50, 60)


def test_a_process_learns_of_an_outage_that_another_found(match, clock, monkeypatch):
    unaware = heartbeat._known
    clock.shift(3600)
    heartbeat.beat()
    monkeypatch.setattr(heartbeat, "_known", unaware)
    deadlines.sweep()
    assert remaining(match) == [50, 60]
    assert Outage.objects.count() == 1


def test_a_restart_while_another_process_beats_is_no_outage(match, serve, stay_up):
    stay_up(20)
    serve()
    assert match.play("g1f3").timing.remaining == (30, 60)
    assert not Outage.objects.exists()


def test_two_outages_are_each_given_back_once_though_settling_never_ran(match, clock, serve, stay_up):
    for _ in range(2):
        clock.shift(600)
        serve()
        heartbeat.beat()
        stay_up(RETURN_SECONDS + 4)
    refunds.settle()
    version = match.table.version
    Outage.objects.update(settled=False, leased_until=0)  # as if it had died just before noting that
    serve()
    heartbeat.beat()
    refunds.settle()
    assert (remaining(match), match.table.version) == ([42, 60], version)
    assert not Outage.objects.filter(settled=False).exists()


def test_every_kind_of_clock_gets_its_time_back_with_nobody_looking(serve, seated, clock, stay_up):
    matches = [seated(clock=MINUTE), seated("truco", clock=TURN), seated(clock=ONE_DAY), seated()]
    stay_up(10)
    clock.shift(2 * DAY)
    heartbeat.beat()
    refunds.settle()
    resumed = Outage.objects.get().stop
    due = [Match.objects.get(id=match.id).due_at for match in matches]
    assert due == [resumed + 30, resumed + 20, resumed + DAY - 10, None]


def test_deadlines_that_passed_before_the_outage_still_fall(match, seated, clock, serve, stay_up):
    unstarted = seated(clock=MINUTE)
    stay_up(51)
    clock.shift(3600)
    serve()
    deadlines.sweep()
    assert (match.table.outcome.reason, unstarted.table.outcome.reason) == ("timeout", "no_first_move")


def test_a_disk_with_room_only_for_the_beat_stops_the_clocks(match, stay_up, monkeypatch):
    def no_room(change):
        cause = sqlite3.OperationalError()
        cause.sqlite_errorname = "SQLITE_FULL"
        raise OperationalError from cause

    with monkeypatch.context() as full:
        full.setattr(commits, "in_transaction", [no_room])
        for _ in range(40):
            assert match.refusal(0, "g1f3").code == "unavailable"
            stay_up(2)
    assert match.play("g1f3").timing.remaining == (50, 60)


def test_an_outage_is_not_held_against_an_absent_player(match, clock, stay_up, monkeypatch):
    monkeypatch.setattr("matches.play.presence.seconds_away", lambda user_id, match_id: 3600)
    clock.shift(3600)
    assert match.refusal(1, "claim:win").code == "illegal_action"
    stay_up(RETURN_SECONDS + 20)
    assert absence.report(match.table, match.users[1].pk) == {"seat": 0, "claim_in": 20}


def test_a_beat_from_a_wrong_clock_does_not_hide_later_outages(match, clock):
    Heartbeat.objects.update(at=Heartbeat.objects.get().at + DAY)
    heartbeat.beat()
    clock.shift(3600)
    assert match.play("g1f3").timing.remaining == (50, 60)


def test_a_recent_beat_spares_a_move_any_query(match, django_assert_num_queries):
    table = match.table
    with django_assert_num_queries(0):
        assert heartbeat.excused(table) is table
