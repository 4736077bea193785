from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from functools import partial

import pytest
from django.db import connection
from django.utils import timezone
from rest_framework.test import APIClient

from accounts.refusals import Refusal
from matches import store
from matches.correspondence.vacation import allowance
from matches.correspondence.vacation import services as vacation
from matches.correspondence.vacation.models import Vacation
from matches.play import commits
from tests.support.tables import BLITZ, DAY, ONE_DAY

HOUR = 3600
ROUTE = "/api/v1/me/vacation/"


@pytest.fixture
def ana(make_user, march):
    return make_user("ana", language="en")


@pytest.fixture
def her_turn(ana, seated):
    def start(clock=ONE_DAY):
        match = seated(users=[ana], clock=clock)
        match.seat = match.table.seat_of(ana.pk)
        match.play(*["e2e4", "e7e5", "g1f3"][: 2 + match.seat])
        return match

    return start


def seconds_left(match):
    return match.table.deadline - timezone.now().timestamp()


def days_left(user):
    return allowance.left(user.pk, timezone.now()) / timedelta(days=1)


def test_it_stops_every_correspondence_clock_of_hers_and_no_other(ana, her_turn, wait):
    days, bank = her_turn(), her_turn({"kind": "bank", "days": 7, "increment_days": 0})
    wait(HOUR)
    live = her_turn(BLITZ)
    vacation.start(ana)
    assert days.client(1 - days.seat).get(f"/api/v1/matches/{days.id}/").json()["time"]["paused"] == [
        days.seat
    ]
    assert live.table.timing.paused == ()
    wait(10 * DAY)
    assert not ana.notices.filter(kind="reminder").exists()
    vacation.end(ana)
    assert (seconds_left(days), seconds_left(bank), days_left(ana)) == (DAY - HOUR, 7 * DAY - HOUR, 20)


def test_she_may_move_and_her_opponents_clock_then_runs(ana, her_turn, wait):
    match = her_turn()
    vacation.start(ana)
    match.act(match.seat, "a7a6" if match.seat else "a2a3")
    wait(DAY)
    assert match.table.outcome.winners == (match.seat,)


def test_a_match_that_starts_meanwhile_is_paused(ana, her_turn, django_capture_on_commit_callbacks):
    vacation.start(ana)
    with django_capture_on_commit_callbacks(execute=True):
        match = her_turn()
    assert match.table.timing.paused == (match.seat,)


@pytest.mark.parametrize("away", [HOUR, 3 * DAY])
def test_a_crash_just_after_such_a_start_costs_her_nothing(ana, her_turn, wait, monkeypatch, away):
    vacation.start(ana)
    monkeypatch.setattr(commits, "after_commit", [])
    match = her_turn()
    wait(away)
    vacation.end(ana)
    assert seconds_left(match) == DAY


def test_it_starts_at_every_table_or_at_none(ana, her_turn, monkeypatch):
    matches = [her_turn() for _ in range(3)]

    def fail(change):
        if change.after.id == matches[1].id:
            raise RuntimeError

    monkeypatch.setattr(commits, "in_transaction", [fail])
    with pytest.raises(RuntimeError):
        vacation.start(ana)
    assert not Vacation.objects.exists()
    assert [table.timing.paused for table in store.read_through([match.id for match in matches])] == [()] * 3


def test_it_ends_with_the_allowance_and_leaves_her_time_to_play(ana, her_turn, wait):
    match = her_turn()
    wait(DAY - 5)
    vacation.start(ana)
    wait(30 * DAY - 1)
    assert vacation.current(ana.pk)
    wait(1)
    assert (vacation.current(ana.pk), seconds_left(match)) == (None, 12 * HOUR)
    assert ana.notices.get(match=None).kind == "vacation_ended"
    with pytest.raises(Refusal) as refused:
        vacation.start(ana)
    assert refused.value.code == "no_vacation_left"


def test_switching_it_on_and_off_wins_no_time(ana, her_turn, wait):
    match = her_turn()
    wait(DAY - 60)
    vacation.start(ana)
    vacation.end(ana)
    assert seconds_left(match) == 60


def test_it_does_not_undo_a_flag_that_has_fallen(ana, her_turn, clock, wait):
    match = her_turn()
    clock.shift(DAY)
    vacation.start(ana)
    wait(0)
    assert match.table.outcome.reason == "timeout"


def test_the_days_renew_at_the_new_year(ana, clock):
    clock.move_to(datetime(2027, 12, 22, 3, tzinfo=UTC))
    vacation.start(ana)
    assert vacation.current(ana.pk).ends_at == datetime(2028, 1, 31, 3, tzinfo=UTC)
    clock.shift(15 * DAY)
    vacation.end(ana)
    assert days_left(ana) == 25


def test_by_default_a_flag_falls(ana, her_turn, wait):
    match = her_turn()
    wait(DAY)
    assert match.table.outcome.reason == "timeout"
    assert not Vacation.objects.exists()


def test_it_starts_by_itself_and_pays_for_the_time_given_back(ana, her_turn, wait):
    ana.auto_vacation = True
    ana.save()
    first = her_turn()
    wait(60)
    second = her_turn()
    wait(DAY - 60)
    wait(2 * DAY)
    assert ana.notices.get(match=None).kind == "vacation_started"
    vacation.end(ana)
    assert (seconds_left(first), seconds_left(second), days_left(ana)) == (12 * HOUR, 12 * HOUR, 27.5)
    assert not ana.notices.filter(match=None).exists()


def test_a_late_move_starts_it_too_and_is_then_played(ana, her_turn, clock):
    ana.auto_vacation = True
    ana.save()
    match = her_turn()
    clock.shift(DAY)
    assert match.act(match.seat, "a7a6" if match.seat else "a2a3").to_act == (1 - match.seat,)


def test_it_saves_no_live_game_and_nothing_once_the_days_are_spent(ana, her_turn, wait):
    ana.auto_vacation = True
    ana.save()
    live, slow = her_turn(BLITZ), her_turn()
    wait(HOUR)
    assert live.table.over and not vacation.current(ana.pk)
    for seconds in (DAY, 30 * DAY, 12 * HOUR - 1):
        wait(seconds)
        assert not slow.table.over
    wait(1)
    assert slow.table.outcome.reason == "timeout"


def test_the_api(ana, wait):
    client = APIClient()
    assert client.get(ROUTE).status_code == 401
    client.force_authenticate(ana)
    assert client.post(ROUTE).json() == client.post(ROUTE).json()
    wait(DAY)
    assert client.get("/api/v1/users/ana/").json()["on_vacation"] is True
    assert client.put(ROUTE, {"auto": "perhaps"}).status_code == 400
    assert client.put(ROUTE, {"auto": True}).json()["active"] is True
    assert client.delete(ROUTE).json() == {
        "active": False,
        "ends_at": None,
        "seconds_left": 29 * DAY,
        "auto": True,
    }


def test_the_pages(ana, client):
    client.force_login(ana)
    assert "Left this year: 30 days" in client.get("/accounts/vacation/").text
    assert "03/31/2027 at 12:00" in client.post("/accounts/vacation/start/", follow=True).text
    assert "On vacation" in client.get("/u/ana/").text
    assert "End my vacation" in client.get("/").text
    assert "End my vacation" not in client.post("/accounts/vacation/end/", follow=True).text
    assert "On vacation" not in client.get("/u/ana/").text
    assert "vacation off" in client.post("/accounts/vacation/auto/", {"on": 1}, follow=True).text
    assert "vacation on" in client.post("/accounts/vacation/auto/", follow=True).text


@pytest.mark.django_db(transaction=True)
def test_racing_starts_ends_and_moves_leave_every_clock_as_the_vacation_says(ana, her_turn):
    matches = [her_turn() for _ in range(4)]

    def run(step):
        try:
            step()
        finally:
            connection.close()

    moves = [partial(match.act, match.seat, "a7a6" if match.seat else "a2a3") for match in matches]
    switches = [partial(switch, ana) for switch in (vacation.start, vacation.end) * 3]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(run, [*switches[:3], *moves, *switches[3:]]))
    away = vacation.current(ana.pk) is not None
    assert [(match.seat in match.table.timing.paused, match.table.to_act) for match in matches] == [
        (away, (1 - match.seat,)) for match in matches
    ]
