import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.refusals import Refusal
from matches import store
from matches.correspondence.plans import lines, replies, services
from matches.correspondence.plans.models import Plan
from matches.play import deadlines, snapshots
from tests.support.tables import BLITZ, DAY, ONE_DAY


@pytest.fixture
def match(seated):
    return seated("chess", clock=ONE_DAY)


def plan(match, seat, *texts):
    for text in texts:
        services.add_line(match.id, match.users[seat], match.table.seq, text.split())


def planned(match, seat):
    return [" ".join(line) for line in services.read(match.id, match.users[seat]).lines]


def log(match):
    return [(line.action, line.source) for line in store.read_through([match.id])[0].play.log]


@pytest.mark.django_db(transaction=True)
def test_a_plan_answers_at_once_until_the_game_leaves_it(match):
    plan(match, 1, "e2e4 e7e5 g1f3 b8c6", "d2d4 d7d5")
    match.act(0, "e2e4")
    assert log(match) == [("e2e4", "player"), ("e7e5", "plan")]
    assert planned(match, 1) == ["g1f3 b8c6"]

    match.play("b1c3", "g8f6", "a2a3")
    plan(match, 0, "a7a6 b2b3 b7b6 h2h3")
    match.act(1, "h7h6")
    assert not Plan.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_two_plans_play_out_the_longest_line(match):
    files = "abcdefgh"
    moves = [f"{f}{a}{f}{b}" for rank in (((2, 3), (7, 6)), ((3, 4), (6, 5))) for f in files for a, b in rank]
    plan(match, 1, " ".join(moves[:30]))
    plan(match, 0, " ".join(moves[:29]), "e2e4 e7e5 g1f3")
    replies.play_due()
    assert log(match) == []
    match.act(0, moves[0])
    assert log(match) == [(moves[0], "player"), *((move, "plan") for move in moves[1:30])]
    assert not Plan.objects.exists()


def test_a_reply_left_by_a_crash_is_played_once(match):
    plan(match, 1, "e2e4 e7e5")
    match.act(0, "e2e4")  # inside a test's transaction, nothing runs after the commit
    seen_by_another_process = Plan.objects.get(due=True)
    replies.play_due()
    match.act(0, "g1f3")
    replies._reply(seen_by_another_process)
    assert log(match) == [("e2e4", "player"), ("e7e5", "plan"), ("g1f3", "player")]


def test_a_draughts_plan(seated):
    match = seated("draughts", clock=ONE_DAY)
    state = match.table.play.state
    theirs = state.legal(0)[0]
    mine = state.apply(0, theirs).legal(1)[0]
    plan(match, 1, f"{theirs} {mine}")
    match.act(0, theirs)
    replies.play_due()
    assert log(match)[-1] == (mine, "plan")


def test_an_offer_keeps_a_plan_and_a_takeback_drops_it(match):
    match.play("e2e4", "e7e5")
    plan(match, 1, "g1f3 b8c6")
    match.act(1, "offer:takeback")
    assert planned(match, 1) == ["g1f3 b8c6"]
    match.act(0, "accept:takeback")
    assert planned(match, 1) == []


def test_a_flag_drops_the_plans(clock, match):
    plan(match, 1, "e2e4 e7e5")
    clock.shift(DAY + 5)
    deadlines.sweep()
    assert match.table.over
    assert not Plan.objects.exists()


def test_a_position_has_one_reply(match):
    plan(match, 1, "e2e4 e7e5", "e2e4 e7e5 g1f3 b8c6", "e2e4 e7e5 f2f4 e5f4", "e2e4 e7e5", "d2d4 d7d5")
    assert planned(match, 1) == ["d2d4 d7d5", "e2e4 e7e5 f2f4 e5f4", "e2e4 e7e5 g1f3 b8c6"]
    plan(match, 1, "e2e4 c7c5")
    assert planned(match, 1) == ["d2d4 d7d5", "e2e4 c7c5"]


def test_moves_that_one_may_make_oneself_do_not_replace_each_other(match):
    plan(match, 0, "e2e4 e7e5 g1f3", "d2d4 d7d5 c2c4", "e2e4 c7c5 c2c3", "e2e4 e7e5 f2f4")
    assert planned(match, 0) == ["d2d4 d7d5 c2c4", "e2e4 c7c5 c2c3", "e2e4 e7e5 f2f4"]
    match.act(0, "d2d4")
    assert planned(match, 0) == ["d7d5 c2c4"]


def test_a_plan_is_bounded():
    full = [[str(number), "reply"] for number in range(lines.MOST_LINES)]
    assert len(lines.with_line(full, ["0", "other"])) == lines.MOST_LINES
    with pytest.raises(Refusal):
        lines.with_line(full, ["new", "reply"])


def test_the_api_shows_a_plan_to_its_owner_alone(clock, match):
    route, before = f"/api/v1/matches/{match.id}/plan/", snapshots.seat_snapshot(match.table, 0)
    plan(match, 1, "d2d4 d7d5")
    answer = match.client(1).post(route, {"seq": 0, "actions": ["e2e4", "g8f6"]}).json()
    assert answer["lines"][1] == {"actions": ["e2e4", "g8f6"], "labels": ["e4", "Nf6"]}
    assert match.client(0).get(route).json() == {"seq": 0, "lines": []}
    assert match.client(None).get(route).status_code == 401
    assert snapshots.seat_snapshot(match.table, 0) == before
    assert match.client(0).delete(route).status_code == 200
    assert match.client(1).delete(f"{route}?start=d2d4,d7d5").json()["lines"] == answer["lines"][1:]
    assert match.client(1).delete(route).json()["lines"] == []


def test_refusals(match, seated):
    def code(actions, seq=0, seat=1, at=match):
        return (
            at.client(seat)
            .post(f"/api/v1/matches/{at.id}/plan/", {"seq": seq, "actions": actions})
            .json()["code"]
        )

    assert code(["e2e4"]) == code([]) == "invalid_plan"
    assert code(["e2e4", "e7e4"]) == code(["e2e4", "resign"]) == "illegal_action"
    assert code(["f2f3", "e7e5", "g2g4", "d8h4", "a2a3", "a7a6"]) == "illegal_action"
    assert code(["e2e4", "e7e5"], seq=3) == "stale"
    assert code(["e2e4", "e7e5"], seat=0) == code(["e2e4"], seat=0) == "invalid_plan"
    assert code(["e2e4", "e7e5"], at=seated("chess", clock=BLITZ)) == "no_plans"
    assert code(["draw", "draw"], at=seated("uno", clock=ONE_DAY, seats=2)) == "no_plans"
    assert code(["e2e4"] * 32) == code([["e2e4"], None]) == code("e2e4") == "invalid"
    assert code(["\0", "e7e5"]) == "malformed"
    assert not Plan.objects.exists()


def test_a_live_move_never_asks_for_plans(seated, django_capture_on_commit_callbacks):
    match = seated("chess", clock=BLITZ)
    with CaptureQueriesContext(connection) as queries, django_capture_on_commit_callbacks(execute=True):
        match.act(0, "e2e4")
    assert not [query for query in queries if "plans_" in query["sql"]]
