"""Races, on real threads and real transactions. CI runs these on SQLite and on PostgreSQL."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import OperationalError, connection

from accounts.refusals import Refusal
from games.ratings.models import Rating
from matches import store
from matches.core.referee import Attempt
from matches.models import Entry, Seat
from matches.play import commits, services
from matches.play.commits import Request, perform_all
from matches.store import cache
from tests.support.tables import BLITZ

pytestmark = pytest.mark.django_db(transaction=True)


def race(*calls):
    """Each call's result, or its refusal's code."""
    together = Barrier(len(calls))

    def run(call):
        together.wait()
        try:
            return call()
        except Refusal as refusal:
            return refusal.code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))


def move(match, seat, seq, action):
    return Request(match.id, services.by_user(match.users[seat].pk, Attempt(seq, action, time.time())))


def test_of_actions_racing_for_one_turn_one_wins(seated):
    for _ in range(5):
        match = seated()
        moves = ["e2e4", "d2d4", "c2c4", "g1f3"]
        results = race(*(lambda match=match, action=action: match.act(0, action, 0) for action in moves))
        (winner,) = (action for action, result in zip(moves, results, strict=True) if result != "stale")
        assert list(Entry.objects.filter(match_id=match.id).values_list("action", flat=True)) == [winner]


def test_two_matches_of_one_player_ending_together_both_count(seated, make_user):
    ana = make_user()
    matches = [seated(users=[ana], rated=True, clock=BLITZ) for _ in range(4)]
    race(*(lambda match=match: services.act(match.id, ana, 0, "resign") for match in matches))
    steps = list(
        Seat.objects.filter(user=ana).order_by("-rating_before").values_list("rating_before", "rating_after")
    )
    rating = Rating.objects.get(user=ana)
    assert [before for before, _ in steps] == [1500, *(after for _, after in steps[:-1])]
    assert (rating.games, rating.rating) == (4, steps[-1][1])


def test_a_match_ended_twice_at_once_is_rated_once(seated):
    match = seated(rated=True, clock=BLITZ)
    results = race(lambda: match.act(0, "resign", 0), lambda: match.act(1, "resign", 0))
    assert results.count("finished") == 1
    assert list(Rating.objects.values_list("games", flat=True)) == [1, 1]


def test_the_last_seat_goes_to_one_player(make_user):
    table = services.open_table(make_user(), "chess")
    results = race(*(lambda user=make_user(): services.join(table.id, user) for _ in range(3)))  # noqa: B008
    assert (results.count("already_started"), Seat.objects.count()) == (2, 2)


def test_an_outdated_cache_neither_refuses_a_good_move_nor_takes_a_bad_one(seated):
    match = seated()
    before = match.table
    match.play("e2e4")
    for seat, action, seq in [(0, "d2d4", 0), (1, "e7e5", 1)]:
        cache.clear()
        cache.put(before)
        race(lambda seat=seat, action=action, seq=seq: match.act(seat, action, seq))
    assert [line.action for line in store.read_through([match.id])[0].play.log] == ["e2e4", "e7e5"]


def test_a_batch_keeps_each_matchs_order(seated):
    one, two = seated(), seated()
    results = perform_all([move(one, 0, 0, "e2e4"), move(two, 1, 0, "e7e5"), move(one, 1, 1, "e7e5")])
    assert (results[0].seq, results[1].code, results[2].seq) == (1, "illegal_action", 2)


def test_a_write_that_fails_is_told_to_nobody_and_spares_its_batch(seated, monkeypatch):
    good, bad = seated(), seated()
    told = []

    def fail(change):
        if change.after.id == bad.id:
            raise OperationalError("disk full")

    monkeypatch.setattr(commits, "in_transaction", [fail])
    monkeypatch.setattr(commits, "after_commit", [told.extend])
    results = perform_all([move(bad, 0, 0, "e2e4"), move(good, 0, 0, "e2e4")])
    assert (results[0].code, results[0].status, results[1].seq) == ("unavailable", 503, 1)
    assert ([change.after.id for change in told], bad.table.seq) == ([good.id], 0)
