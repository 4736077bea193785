"""Listeners and consumers: in order, once each, and never in a match's way."""

import subprocess
import sys

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from matches.correspondence.plans.models import Plan
from matches.models import PendingEvent
from matches.play import commits, deadlines, events
from tests.matches.play.test_commits import race
from tests.support.server import MANAGE
from tests.support.tables import BLITZ, DAY, ONE_DAY

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def listen(monkeypatch):
    monkeypatch.setattr(events, "consumers", [])

    def add(name, handle):
        events.consumers.append(events.Consumer(name, handle, lambda event: True))
        return events.consumers[-1]

    return add


def broken(*_arguments):
    raise ValueError("broken")


def test_a_planned_reply_is_announced_after_the_move_that_it_answers(seated, monkeypatch):
    match, heard = seated(clock=ONE_DAY), []
    Plan.objects.create(match_id=match.id, user=match.users[1], seq=0, lines=[["e2e4", "e7e5"]])
    monkeypatch.setattr(commits, "after_commit", [*commits.after_commit, heard.extend])
    match.play("e2e4")
    assert [change.after.seq for change in heard] == [1, 2]


def test_broken_listeners_do_not_keep_a_flagged_match_playing(seated, clock, monkeypatch):
    match, recorded = seated(clock=ONE_DAY), []
    match.play("e2e4", "e7e5")

    def half_done(change):
        User.objects.create(username="half")
        User.objects.create(username="half")

    monkeypatch.setattr(commits, "in_transaction", [broken, half_done, recorded.append])
    monkeypatch.setattr(deadlines, "before_expiry", [broken])
    clock.shift(DAY + 1)
    deadlines.sweep()
    assert (match.table.outcome.reason, len(recorded)) == ("timeout", 1)
    assert not User.objects.filter(username="half").exists()


def test_racing_processes_take_each_event_once_and_in_order(seated, listen):
    heard = []
    consumer = listen("count", lambda event: heard.append((event.table.id, event.kind)))
    matches = [seated() for _ in range(4)]
    for match in matches:
        match.act(0, "resign")
    race(*[lambda: events.consume(consumer)] * 3)
    assert heard == [(match.id, kind) for kind in ("started", "ended") for match in matches]


def test_a_failing_consumer_delays_nobody_else_and_is_tried_again(seated, listen, clock):
    heard, others, faulty = [], [], []

    def handle(event):
        User.objects.create(username=f"{event.table.id}-{event.kind}")
        if event.table.id in faulty:
            broken()
        heard.append((event.table.id, event.kind))

    shaky, steady = listen("shaky", handle), listen("steady", others.append)
    bad, good = seated(), seated()
    faulty.append(bad.id)
    bad.act(0, "resign")
    events.consume(shaky)
    events.consume(steady)
    assert (heard, len(others)) == ([(good.id, "started")], 3)
    assert events.backlog() == {"shaky": (2, 1), "steady": (0, 0)}
    faulty.clear()
    clock.shift(2)
    events.consume(shaky)
    assert heard[1:] == [(bad.id, "started"), (bad.id, "ended")]


DYING_CONSUMER = """
import os, signal
from django.db import connection
from accounts.models import User
from matches.play import events

def handle(event):
    User.objects.create(username="once")
    os.kill(os.getpid(), signal.SIGKILL)

connection.close()
connection.settings_dict["NAME"] = {name!r}
if connection.vendor == "postgresql":
    connection.close_pool()
events.consume(events.Consumer("mortal", handle, bool))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_a_consumer_killed_in_mid_event_neither_loses_nor_repeats_it(seated, listen):
    consumer = listen("mortal", lambda event: User.objects.create(username="once"))
    seated()
    code = DYING_CONSUMER.format(name=str(connection.settings_dict["NAME"]))
    assert subprocess.run([*MANAGE, "shell", "-v0", "-c", code]).returncode == -9
    assert (PendingEvent.objects.count(), User.objects.filter(username="once").count()) == (1, 0)
    events.consume(consumer)
    events.consume(consumer)
    assert (PendingEvent.objects.count(), User.objects.filter(username="once").count()) == (0, 1)


def test_a_live_move_is_still_two_statements(seated, listen):
    listen("everything", print)
    match = seated(clock=BLITZ)
    match.play("e2e4")
    with CaptureQueriesContext(connection) as queries:
        match.act(1, "e7e5", 1)
    assert [q["sql"].split()[0] for q in queries] == ["BEGIN", "UPDATE", "INSERT", "COMMIT"]
