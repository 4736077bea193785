"""What becomes of a match when somebody does not play, and what each player is then told."""

import pytest
from django.utils import translation

from games.ratings.models import Rating
from matches.audit import logs
from matches.play import deadlines, opening, services
from matches.play.arranging import Place, arrange
from matches.play.snapshots import seat_snapshot
from tests.support.tables import BLITZ, DAY, ONE_DAY, TURN, Seated


@pytest.mark.parametrize("moves", [[], ["e2e4"]])
def test_a_correspondence_game_with_no_first_move_is_called_off(seated, clock, moves):
    match = seated(clock=ONE_DAY, rated=True)
    for move in moves:
        match.play(move)
    clock.shift(DAY)
    deadlines.sweep()
    told = seat_snapshot(match.table, None)
    assert (told["status"], told["outcome"]["reason"]) == ("aborted", "no_first_move")
    assert told["ended_by"] == len(moves)
    assert not Rating.objects.exists()


def test_a_correspondence_game_that_forfeits_still_does(make_user, clock):
    users = [make_user(), make_user()]
    terms = opening.settle_terms("chess", clock=ONE_DAY, fixed_seats=True, no_show="forfeit")
    match = Seated(arrange(terms, list(map(Place, users))), users)
    clock.shift(DAY)
    deadlines.sweep()
    assert (match.table.outcome.winners, match.table.outcome.reason) == ((1,), "no_show")


def test_taking_back_a_first_move_does_not_bring_back_the_30_seconds(seated, clock):
    match = seated(clock=BLITZ)
    match.play("e2e4", "e7e5")
    match.act(0, "offer:takeback")
    match.act(1, "accept:takeback")
    clock.shift(60)
    deadlines.sweep()
    assert seat_snapshot(match.table, 0)["time"]["remaining"] == [240, 300]
    assert not match.table.over


def test_an_absent_player_cannot_stall_a_table_with_no_clock(seated, clock):
    match = seated("uno", seats=4)
    absent = match.table.to_act[0]
    other = (absent + 1) % 4
    for missed, seconds in enumerate([120, 20, 20]):
        while match.table.to_act != (absent,):
            seat = match.table.to_act[0]
            match.act(seat, match.table.play.state.harmless_actions(seat)[0])
        assert seat_snapshot(match.table, absent)["claim_turn_at"] is None
        assert seat_snapshot(match.table, None)["players"][absent]["misses"] == missed
        clock.shift(seconds - 1)
        assert match.refusal(other, "claim:turn").code == "illegal_action"
        clock.shift(1)
        assert match.refusal(absent, "claim:turn").code == "illegal_action"
        seq = match.table.seq
        match.act(other, "claim:turn")
        assert match.refusal(other, "claim:turn", seq).code == "stale"
    player = seat_snapshot(match.table, None)["players"][absent]
    assert (player["left"], player["left_at"]) == (True, match.table.seq - 1)
    assert list(logs.check([match.id])) == []


@pytest.mark.parametrize(
    ("game", "terms"), [("chess", {}), ("uno", {"clock": TURN}), ("uno", {"clock": ONE_DAY})]
)
def test_a_turn_cannot_be_claimed_at_a_board_or_against_a_clock(seated, clock, game, terms):
    match = seated(game, **terms)
    clock.shift(20 if terms.get("clock") == TURN else 3600)
    assert "with no clock" in english(match.refusal(1 - match.table.to_act[0], "claim:turn"))


def english(refusal):
    with translation.override("en"):
        return str(refusal.detail)


def test_an_ending_names_who_caused_it(seated, make_user):
    resigned, aborted, mated = seated(), seated(), seated()
    resigned.act(1, "resign")
    aborted.act(0, "abort")
    mated.play("f2f3", "e7e5", "g2g4", "d8h4")
    guest = make_user("bia")
    declined = services.leave(services.open_table(make_user(), "chess", opponent="bia").id, guest)
    tables = [resigned.table, aborted.table, mated.table, declined]
    assert [seat_snapshot(table, None)["ended_by"] for table in tables] == [1, 0, None, 1]
