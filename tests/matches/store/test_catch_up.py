"""Whatever another process did, catching up gives what a whole read would."""

import pytest

from matches import store
from matches.play import deadlines
from matches.play.snapshots import seat_snapshot
from matches.store import cache
from tests.support.tables import BLITZ


def told(table):
    snapshot = seat_snapshot(table, 0)
    del snapshot["time"], snapshot["last"]
    return snapshot, table.timing, [(*line[:5], round(line.at, 3)) for line in table.play.log]


def left_behind(match, change):
    before = match.table
    change(match)
    cache.clear()
    cache.put(before)


def rename(match):
    user = match.users[0]
    type(user).objects.filter(pk=user.pk).update(username="renamed")
    store.outdate(user.pk)


CHANGES = {
    "nothing": lambda match: None,
    "a move": lambda match: match.play("e2e4"),
    "two moves": lambda match: match.play("e2e4", "e7e5"),
    "an offer": lambda match: match.act(0, "offer:draw"),
    "the end": lambda match: match.act(0, "resign"),
    "a new name": rename,
    "a new name and a move": lambda match: (rename(match), match.play("e2e4")),
}


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_it_agrees_with_the_rows(seated, change):
    match = seated(clock=BLITZ)
    left_behind(match, change)
    (table,) = store.catch_up([match.id])
    assert told(table) == told(store.read_through([match.id])[0])


def test_a_turn_played_by_the_timer_is_one_query(seated, clock, django_assert_num_queries):
    match = seated("uno", clock={"kind": "turn", "seconds": 30})
    clock.shift(31)
    left_behind(match, lambda match: deadlines.enforce(match.id))
    with django_assert_num_queries(1):
        (table,) = store.catch_up([match.id])
    assert told(table) == told(store.read_through([match.id])[0])
