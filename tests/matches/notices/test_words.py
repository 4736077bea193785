import pytest
from django.utils import translation

from matches.correspondence.plans import replies
from matches.correspondence.plans import services as plans
from matches.lobby import inbox
from matches.notices.words import messages
from matches.play import services
from tests.support.tables import DAY, ONE_DAY


def read(user):
    with translation.override("en"):
        return [
            f"{each.title} | {each.body}" for each in messages(user.notices.filter(told=True).order_by("at"))
        ]


@pytest.fixture
def match(seated, march):
    match = seated(clock=ONE_DAY)
    match.play("e2e4", "e7e5")
    return match


def test_an_offer_made_on_ones_own_turn_is_told_counted_and_listed_until_answered(match, wait, client):
    black = match.users[1]
    match.act(0, "offer:draw")
    wait()
    assert read(black)[-1].startswith("Chess: you are offered a draw")
    assert inbox.waiting_count(black.pk) == 1
    assert services.next_turn(black, "").id == match.id
    client.force_login(black)
    assert "Empate proposto" in client.get("/inbox/").text
    match.act(1, "decline:draw")
    assert (read(black), inbox.waiting_count(black.pk)) == ([], 0)


def test_a_turn_tells_of_the_offer_that_came_with_it(match, wait):
    match.act(0, "offer:draw")
    match.play("g1f3")
    wait()
    (notice,) = read(match.users[1])
    assert notice.startswith("Chess: it is your turn")
    assert "Draw offered" in notice


def test_a_planned_reply_waits_for_the_answer_to_an_offer(match):
    plans.add_line(match.id, match.users[1], 2, ["g1f3", "b8c6"])
    match.act(0, "offer:draw")
    match.play("g1f3")
    replies.play_due()
    assert (match.table.play.draw_offer, match.table.to_act) == (0, (1,))
    match.act(1, "decline:draw")
    replies.play_due()
    assert match.table.play.log[-1].action == "b8c6"


def test_a_result_says_who_resigned(match, wait):
    match.act(0, "resign")
    wait()
    assert read(match.users[1])[-1].endswith(f"{match.users[0].username} resigned")


def test_a_declined_invitation_is_not_told_as_called_off(make_user, wait):
    ana, bia = make_user("ana"), make_user("bia")
    services.leave(services.open_table(ana, "chess", opponent="bia").id, bia)
    wait()
    assert read(ana) == ["Chess: your invitation was declined | bia · bia declined the invitation"]


def test_a_player_is_warned_before_a_bot_takes_the_seat_and_told_after(seated, wait):
    match = seated("uno", seats=3, clock=ONE_DAY)
    absent, told = match.table.to_act[0], []
    for _ in range(3):
        while (seat := match.table.to_act[0]) != absent:
            match.act(seat, match.table.play.state.harmless_actions(seat)[0])
        wait()
        told.append("you lose your seat" in read(match.users[absent])[-1])
        wait(DAY)
    wait()
    assert told == [False, False, True]
    assert read(match.users[absent])[-1].startswith("UNO: a bot has taken your seat")
