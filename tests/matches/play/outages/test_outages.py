"""The `serve` fixture stands for one process: calling it again is a restart, which forgets everything."""

import math
import sqlite3
import time
from datetime import timedelta

import pytest
from django.db import OperationalError
from django.utils import timezone

from matches.correspondence.vacation import allowance
from matches.correspondence.vacation import services as vacation
from matches.lobby.pairing import seeks
from matches.models import Match
from matches.notices import dispatch
from matches.play import absence, commits, deadlines
from matches.play.outages import heartbeat, refunds, rewind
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
        monkeypatch.setattr(rewind, "_latest", math.inf)
        monkeypatch.setattr(vacation, "_counted_up_to", 0)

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


def chores():
    for chore in (heartbeat.beat, refunds.settle, rewind.check, vacation.end_spent, deadlines.sweep):
        chore()


def seconds_to_flag(match):
    return Match.objects.get(id=match.id).due_at - time.time()


@pytest.mark.parametrize("restarts", [True, False])
def test_clocks_run_again_once_a_date_a_month_ahead_is_corrected(
    match, seated, clock, serve, stay_up, caplog, restarts
):
    slow = seated(clock=ONE_DAY)
    for jump in (30 * DAY, -30 * DAY + 60):
        clock.shift(jump)
        if restarts:
            serve()
        chores()
    assert "The date has gone back" in caplog.text
    assert (seconds_to_flag(match), seconds_to_flag(slow)) == (50 + RETURN_SECONDS, DAY + RETURN_SECONDS)
    new = seated(clock=MINUTE)
    new.play("e2e4", "e7e5")
    stay_up(RETURN_SECONDS + 50)
    chores()
    assert match.table.outcome.reason == "timeout"
    assert remaining(new) == [10, 60]


def test_a_site_frozen_by_an_outage_in_the_future_thaws_though_it_has_had_others_since(match, serve, stay_up):
    now = time.time()
    Outage.objects.create(start=now - 5, stop=now + 30 * DAY, settled=True)
    Outage.objects.create(start=now - 100, stop=now - 90, settled=True)
    Heartbeat.objects.update(last_outage=now - 90)
    serve()
    chores()
    stay_up(RETURN_SECONDS + 20)
    assert remaining(match) == [35, 60]


@pytest.mark.parametrize("step", [30, 3600, 3650 * DAY])
def test_a_step_back_freezes_no_clock_and_costs_no_time(match, clock, stay_up, step):
    chores()
    clock.shift(-step)
    chores()
    stay_up(20)
    assert (remaining(match), seconds_to_flag(match)) == ([40, 60], 40)
    clock.shift(step)
    chores()
    assert (remaining(match), match.table.over) == ([40, 60], False)


def test_a_bots_turn_and_a_notice_do_not_wait_for_the_wrong_date(serve, seated, clock):
    against_bots, slow = seated("uno", bots=[1]), seated(clock=ONE_DAY)
    while against_bots.table.waiting_for:
        against_bots.play("draw")
    clock.shift(-DAY)
    rewind.check()
    assert against_bots.id in [table.id for table in deadlines.sweep()]
    dispatch.dispatch_due()
    assert slow.users[0].notices.filter(kind="turn", told=True).exists()


@pytest.mark.parametrize("down", [2, 40])
def test_downtime_costs_no_vacation(serve, make_user, clock, stay_up, down):
    clock.move_to("2027-03-01")
    Heartbeat.objects.update(at=time.time())
    ana = make_user()
    vacation.start(ana)
    clock.shift(down * DAY)
    serve()
    chores()
    stay_up(RETURN_SECONDS)
    chores()
    assert allowance.left(ana.pk, timezone.now()) == timedelta(days=30)
    assert vacation.current(ana.pk).ends_at == timezone.now() + timedelta(days=30)


def test_a_vacation_taken_at_a_wrong_date_is_counted_from_now(serve, make_user, clock):
    clock.move_to("2027-03-01")
    ana = make_user()
    vacation.start(ana)
    clock.shift(-20 * DAY)
    rewind.check()
    assert vacation.current(ana.pk).ends_at == timezone.now() + timedelta(days=30)


def test_nobody_is_paired_with_a_seek_left_at_a_wrong_date(serve, make_user, clock):
    seeks.seek(make_user(), "chess", MINUTE)
    clock.shift(-DAY)
    rewind.check()
    assert seeks.seek(make_user(), "chess", MINUTE).table is None
