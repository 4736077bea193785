"""Stale, repeated and out-of-turn actions."""

import pytest

from accounts.refusals import Refusal
from matches.models import Entry
from matches.play import services
from matches.store import cache


def test_a_resend_is_applied_once(seated):
    match = seated()
    first = match.act(0, "e2e4", seq=0)
    match.act(1, "e7e5")
    again = match.act(0, "e2e4", seq=0)
    assert again.version == first.version + 1
    assert list(Entry.objects.order_by("seq").values_list("action", flat=True)) == ["e2e4", "e7e5"]


def test_a_resend_succeeds_after_the_end_and_after_a_restart(seated):
    match = seated()
    ended = match.play("f2f3", "e7e5", "g2g4", "d8h4")
    cache.clear()
    assert match.act(1, "d8h4", seq=3).version == ended.version
    assert match.refusal(0, "a2a3").code == "finished"


def test_a_resend_is_known_though_an_offer_came_between(seated):
    match = seated()
    match.act(1, "offer:draw", seq=0)
    assert match.act(0, "e2e4", seq=0).seq == 2
    assert match.act(0, "e2e4", seq=0).seq == 2


@pytest.mark.parametrize("seq", [0, 1, 3])
def test_an_action_behind_a_turn_or_ahead_of_the_log_is_stale(seated, seq):
    match = seated()
    match.play("e2e4", "e7e5")
    refusal = match.refusal(0, "g1f3", seq)
    assert (refusal.code, refusal.status, match.table.seq) == ("stale", 409, 2)


def test_a_premove_never_takes_a_lost_moves_place(seated):
    match = seated()
    assert match.refusal(0, "g1f3", seq=2).code == "stale"


@pytest.mark.parametrize("seq", [0, 99])
def test_resigning_is_never_stale(seated, seq):
    match = seated()
    match.play("e2e4", "e7e5")
    assert match.act(0, "resign", seq).outcome.winners == (1,)
    assert match.act(0, "resign", seq).seq == 3


@pytest.mark.parametrize(("seat", "action"), [(1, "e7e5"), (0, "e2e5"), (0, "\x00"), (0, "accept:draw")])
def test_an_illegal_action_changes_nothing(seated, seat, action):
    match = seated()
    version = match.table.version
    refusal = match.refusal(seat, action)
    assert (refusal.code, refusal.status, match.table.version) == ("illegal_action", 400, version)


def test_a_stranger_is_not_seated(seated, make_user):
    with pytest.raises(Refusal) as refused:
        services.act(seated().id, make_user(), 0, "e2e4")
    assert (refused.value.code, refused.value.status) == ("not_seated", 403)
