"""Whatever began to wait at a date far ahead goes on once the date is corrected."""

import math
import time
from datetime import timedelta

import pytest
from django.utils import timezone

from matches import store
from matches.lobby.rematch import offers
from matches.models import EventKind, PendingEvent
from matches.play import events
from matches.play.outages import rewind
from study.reviews import queue
from study.reviews.models import Review
from tests.support.tables import BLITZ, DAY
from tests.tournaments.conftest import cup  # noqa: F401
from tests.tournaments.cups import direct
from tournaments.director import duties
from tournaments.models import Tournament


@pytest.fixture
def restart(db, clock, monkeypatch):
    def days_earlier(days):
        clock.shift(-days * DAY)
        monkeypatch.setattr(rewind, "_latest", math.inf)
        rewind.check()

    return days_earlier


def test_an_event_that_failed_is_tried_again(seated, restart):
    heard = []
    consumer = events.Consumer("test", heard.append, bool)
    row = {"consumer": "test", "kind": EventKind.STARTED, "match_id": seated().id}
    PendingEvent.objects.create(**row, retry_at=time.time() + events.LONGEST_WAIT_SECONDS)
    restart(0)
    events.consume(consumer)
    assert heard == []
    restart(30)
    events.consume(consumer)
    assert len(heard) == 1


def test_a_review_keeps_its_place_in_the_queue(restart, clock):
    def ask(name):
        Review.objects.create(pk=name, game="chess", rules="standard", actions=[], due_at=time.time())

    ask("first")
    restart(30)
    clock.shift(1)
    ask("second")
    queue.step()
    assert [review.pk for review in Review.objects.filter(done=True)] == ["first"]


def test_a_rematch_offer_lapses(seated, restart, clock):
    match = seated(clock=BLITZ)
    match.play("e2e4", "e7e5", "resign")
    offer = offers.ask(match.id, match.users[0])
    restart(30)
    clock.shift(offers.LIVE_OFFER_SECONDS)
    offers.close_lapsed()
    assert store.load(offer.id).outcome.reason == "expired"


def test_the_next_round_starts_after_one_break(cup, restart, clock):  # noqa: F811
    cup = cup("swiss", 4, break_seconds=60)
    cup.start()
    cup.play_round()
    restart(30)
    direct()
    assert cup.state["round"] == 1
    clock.shift(60)
    direct()
    assert cup.state["round"] == 2


def test_a_chosen_start_stays_though_the_director_held_a_lease(cup, restart, clock):  # noqa: F811
    starts_at = timezone.now() + timedelta(days=1)
    cup = cup("swiss", 4, starts_at=starts_at.isoformat())
    clock.shift(30 * DAY)
    Tournament.objects.update(due_at=timezone.now() + duties.LEASE)
    restart(30)
    assert (cup.row.next_round_at, cup.row.due_at) == (starts_at, starts_at)


def test_an_arena_keeps_the_time_that_it_had_left(cup, restart, clock):  # noqa: F811
    cup = cup("arena", 2, minutes=10)
    cup.start()
    clock.shift(240)
    direct()
    version = cup.row.version
    restart(0)
    assert cup.row.version == version
    restart(30)
    assert (cup.row.ends_at - timezone.now()).total_seconds() == pytest.approx(360, abs=5)
    clock.shift(360)
    direct()
    assert cup.state["status"] == "finished"


def test_an_arena_whose_time_was_up_ends_with_its_last_game(cup, restart, clock):  # noqa: F811
    cup = cup("arena", 2, minutes=2)
    cup.start()
    clock.shift(31)
    for (user,) in cup.users.values():
        cup.ok("get", user=user)
    direct()
    (last,) = cup.pending()
    cup.play(last, "e2e4", "e7e5")
    clock.shift(120)
    direct()
    restart(30)
    cup.win(last)
    direct()
    assert cup.state["status"] == "finished"
