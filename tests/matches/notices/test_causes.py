import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.refusals import Refusal
from matches.live.background import clear_sessions
from matches.notices.models import Notice
from matches.notices.services import prune
from matches.play import commits, presence, services
from tests.support.tables import BLITZ, DAY, ONE_DAY


def told(user):
    return list(user.notices.filter(told=True).order_by("at").values_list("kind", flat=True))


@pytest.mark.parametrize("clock_spec", [ONE_DAY, None])
def test_a_turn_is_told_until_it_is_taken(seated, wait, clock_spec):
    match = seated(clock=clock_spec)
    white, black = match.users[0], match.users[1]
    match.play("e2e4")
    wait()
    assert "turn" not in told(white)
    assert told(black)[-1] == "turn"
    match.play("e7e5")
    wait()
    assert (told(white)[-1], told(black)) == ("turn", [])


def test_an_offer_does_not_repeat_the_turn(seated, wait):
    match = seated(clock=ONE_DAY)
    match.play("e2e4", "e7e5")
    before = list(Notice.objects.order_by("pk").values_list("pk", "at"))
    match.act(1, "offer:draw")
    assert list(Notice.objects.exclude(kind="offer").order_by("pk").values_list("pk", "at")) == before != []


def test_live_moves_make_no_query_for_notices_even_at_the_end(seated):
    match = seated(clock=BLITZ)
    with CaptureQueriesContext(connection) as queries:
        assert match.play("f2f3", "e7e5", "g2g4", "d8h4").over
    assert not [query for query in queries if "notices_" in query["sql"] or "vacation_" in query["sql"]]


def test_whoever_waited_at_a_live_table_hears_that_it_started(make_user, seated, wait):
    host, guest = make_user(), make_user()
    seated(users=[host, guest], clock=BLITZ)
    wait()
    assert (told(host), told(guest)) == (["started"], [])


def test_a_game_against_bots_gives_only_the_reminder(seated, make_user, wait):
    user = make_user()
    while (match := seated(users=[user], bots=[1], clock=ONE_DAY)).table.waiting_for != (0,):
        services.act(match.id, user, 0, "resign")
    wait(0.8 * DAY)
    assert told(user) == ["reminder"]


@pytest.mark.parametrize(
    ("spec", "due"), [(ONE_DAY, 0.8 * DAY), ({"kind": "bank", "days": 10, "increment_days": 1}, 8 * DAY)]
)
def test_the_reminder_comes_once_at_four_fifths(seated, wait, spec, due):
    white = seated(clock=spec).users[0]
    wait(due - 1)
    assert told(white) == ["turn"]
    wait(1)
    wait(3600)
    assert told(white) == ["turn", "reminder"]


def test_a_bank_that_is_already_low_still_gets_a_reminder(seated, wait):
    match = seated(clock={"kind": "bank", "days": 10, "increment_days": 0})
    wait(9 * DAY)
    match.play("e2e4", "e7e5")
    wait(0.8 * DAY - 1)
    assert told(match.users[0]) == ["turn"]
    wait(1)
    assert told(match.users[0]) == ["turn", "reminder"]


def test_playing_on_in_ones_own_turn_tells_nobody(seated, wait):
    def after_drawing(match):
        seat = match.table.to_act[0]
        drew = "draw" in match.table.play.state.legal(seat) and match.act(seat, "draw").to_act == (seat,)
        return match.users[seat] if drew else None

    player = next(
        filter(None, (after_drawing(seated("uno", rules="table", clock=ONE_DAY)) for _ in range(200)))
    )
    wait()
    assert told(player) == []


def test_a_declined_invitation_goes_and_its_sender_is_told(make_user, wait):
    ana, bia = make_user("ana"), make_user("bia")
    table = services.open_table(ana, "truco", seats=2, opponent="bia")
    wait()
    assert (told(ana), told(bia)) == ([], ["invitation"])
    services.leave(table.id, bia)
    wait()
    assert (told(ana), told(bia)) == (["result"], [])


@pytest.mark.parametrize(("age", "kinds"), [(180, []), (DAY, ["result"])])
def test_a_table_that_runs_out_is_news_unless_it_was_a_passing_offer(make_user, wait, age, kinds):
    host = make_user()
    table = services.open_table(host, "chess", clock=ONE_DAY)
    wait(age)
    services.expire_if_open(table.id)
    wait()
    assert told(host) == kinds


def test_a_withdrawn_invitation_leaves_nothing(make_user, wait):
    ana = make_user("ana")
    services.leave(services.open_table(ana, "chess", opponent=make_user().username).id, ana)
    assert not Notice.objects.exists()


def test_a_resignation_is_told_to_the_other_side_alone(seated, wait):
    match = seated(clock=ONE_DAY)
    match.play("e2e4", "e7e5")
    match.act(0, "resign")
    wait(DAY)
    assert (told(match.users[0]), told(match.users[1])) == ([], ["result"])


def test_someone_looking_at_the_table_is_not_told(seated, wait):
    match = seated(clock=ONE_DAY)
    presence.mark([presence.Visit(match.users[0].pk, match.id, looking=True)])
    wait()
    wait(60)
    assert told(match.users[0]) == []


def test_a_move_that_is_not_committed_queues_nothing(seated, monkeypatch):
    match = seated(clock=ONE_DAY)
    before = list(Notice.objects.values_list("pk"))

    def fail(change):
        raise Refusal("late_failure", "")

    monkeypatch.setattr(commits, "in_transaction", [*commits.in_transaction, fail])
    assert match.refusal(0, "e2e4").code == "late_failure"
    assert list(Notice.objects.values_list("pk")) == before


def test_old_notices_and_sessions_are_cleared(seated, wait, client):
    client.force_login(seated().users[0])
    wait(29 * DAY)
    prune()
    clear_sessions()
    assert Notice.objects.exists() and Session.objects.exists()
    wait(400 * DAY)
    prune()
    clear_sessions()
    assert not Notice.objects.exists() and not Session.objects.exists()
