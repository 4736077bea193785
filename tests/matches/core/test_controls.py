import pytest
from django.utils import translation

from games.engines import GAMES, Outcome
from matches.play import snapshots
from matches.store import read_through
from tests.support.tables import BLITZ


def test_a_draw_by_agreement(seated):
    match = seated()
    match.act(0, "offer:draw")
    assert match.refusal(0, "accept:draw").code == "illegal_action"
    assert match.act(1, "accept:draw").outcome == Outcome((), "agreement")


def test_offers_that_cross_are_an_agreement(seated):
    match = seated()
    match.act(0, "offer:draw", seq=0)
    assert match.act(1, "offer:draw", seq=0).outcome == Outcome((), "agreement")


def test_an_offer_outlives_its_makers_move_but_not_the_reply(seated):
    match = seated()
    match.act(0, "offer:draw")
    assert match.play("e2e4").play.draw_offer == 0
    assert match.play("e7e5").play.draw_offer is None


def test_a_declined_offer_waits_for_the_next_move(seated):
    match = seated()
    match.act(0, "offer:draw")
    match.act(1, "decline:draw")
    assert match.refusal(0, "offer:draw").code == "illegal_action"
    match.play("e2e4")
    assert match.act(0, "offer:draw").play.draw_offer == 0


@pytest.mark.parametrize(("asker", "kept"), [(0, ["e2e4", "e7e5"]), (1, ["e2e4"])])
def test_a_takeback_returns_to_before_the_askers_last_move(seated, asker, kept):
    match = seated()
    match.play("e2e4", "e7e5", "g1f3")
    match.act(asker, "offer:takeback")
    table = match.act(1 - asker, "accept:takeback")
    assert ([move.action for move in table.play.moves], table.to_act, table.seq) == (kept, (asker,), 5)
    assert read_through([match.id])[0].play.state.view(0) == table.play.state.view(0)
    assert [row["undone"] for row in snapshots.log_rows(table, None)] == [
        False,
        asker == 1,
        True,
        False,
        False,
    ]
    assert match.refusal(asker, "a2a3" if asker == 0 else "a7a6", seq=4).code == "stale"


@pytest.mark.parametrize("terms", [{"rated": True, "clock": BLITZ}, {"rules": "house"}])
def test_no_takebacks_when_rated_or_touch_move(seated, terms):
    match = seated(**terms)
    match.play("e2e4")
    assert match.refusal(0, "offer:takeback").code == "illegal_action"


def test_a_seat_may_abort_until_it_has_moved(seated):
    match = seated(rated=True, clock=BLITZ)
    match.play("e2e4")
    assert match.refusal(0, "abort").code == "illegal_action"
    table = match.act(1, "abort")
    assert (table.status, [player.rating_after for player in table.players]) == ("aborted", [None, None])


@pytest.mark.parametrize("action", ["abort", "offer:draw", "offer:takeback"])
def test_a_dealt_card_game_has_only_resigning(seated, action):
    match = seated("truco", seats=2)
    assert match.refusal(0, action).code == "illegal_action"
    assert snapshots.seat_snapshot(match.table, 0)["controls"] == ["resign"]


@pytest.mark.parametrize("game", GAMES)
def test_a_snapshot_translates_none_of_the_objections_that_it_does_not_show(seated, monkeypatch, game):
    table, translated = seated(game).table, []
    monkeypatch.setattr(translation._trans, "gettext", lambda text: translated.append(text) or text)
    assert "resign" in snapshots.seat_snapshot(table, 0)["controls"]
    assert translated == []
