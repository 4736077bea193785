import pytest
from django.test import Client

from matches.lobby.rematch import offers
from matches.notices import dispatch, mail, outbox
from matches.notices.models import Delivery
from matches.play import presence, services
from tests.support.receivers import chores
from tests.support.tables import BLITZ, DAY, ONE_DAY

HOUR = 3600


@pytest.fixture
def invite(make_user):
    host = make_user("João")
    return lambda name, **terms: services.open_table(host, "chess", opponent=name, **terms)


def test_a_letter_is_in_the_players_language_and_zone(reader, make_user, seated, smtp, wait):
    users = [reader("ana", language="", time_zone="America/Manaus"), reader("bia", language="")]
    match = seated(users=users, clock=ONE_DAY)
    if match.users[0] != users[0]:
        match.play("e2e4")
    users[1].emailaddress_set.all().delete()
    wait()
    for kind in ("plain", "html"):
        assert "Contra bia · Jogue até ter., 2 de mar., às 11:00" in smtp.text(kind)
        assert f"http://127.0.0.1:8000/m/{match.id}/" in smtp.text(kind)
    assert smtp.take() == [("ana", "Xadrez: é a sua vez")]


@pytest.mark.parametrize(
    ("chosen", "visits", "subject"),
    [
        ("", [("text/html", "en-GB,en;q=0.9")], "João invites you to play Chess"),
        ("", [("text/html", "en"), ("text/html", "pt-BR")], "João convida você para jogar Xadrez"),
        ("", [("application/json", "en")], "João convida você para jogar Xadrez"),
        ("pt-br", [("text/html", "en")], "João convida você para jogar Xadrez"),
    ],
)
def test_with_no_language_chosen_mail_follows_the_last_browser(
    reader, invite, smtp, wait, client, chosen, visits, subject
):
    client.force_login(reader("ana", language=chosen))
    for accept, language in visits:
        client.get("/learn/", headers={"Accept": accept, "Accept-Language": language})
    invite("ana")
    wait()
    assert smtp.take() == [("ana", subject)]


@pytest.mark.parametrize("fields", [{"verified": False}, {"mail_notices": "never"}])
def test_no_mail_without_a_confirmed_address_and_a_wish_for_it(reader, invite, smtp, wait, fields):
    ana = reader("ana", **fields)
    invite("ana")
    wait()
    assert ana.notices.get().told
    assert smtp.take() == []


def test_the_digest_is_one_letter_at_eight_with_what_still_stands(reader, invite, smtp, wait):
    ana = reader("ana", mail_notices="daily", time_zone="America/Manaus")
    declined, *standing = [invite("ana") for _ in range(3)]
    wait()
    services.leave(declined.id, ana)
    wait(21 * HOUR - 4)
    assert smtp.take() == []
    wait(1)
    assert [table.id in smtp.text() for table in (declined, *standing)] == [False, True, True]
    assert smtp.take() == [("ana", "2 notices from your tables")]
    wait(DAY)
    assert smtp.take() == []


def test_a_reminder_does_not_wait_for_the_digest(reader, seated, smtp, wait):
    match = seated(users=[reader(name, mail_notices="daily") for name in ("ana", "bia")], clock=ONE_DAY)
    wait()
    wait(0.8 * DAY)
    assert smtp.take() == [(match.users[0].username, "Chess: your time is running out")]


def test_one_click_unsubscribes_and_a_scanner_does_not(reader, invite, smtp, wait):
    ana = reader("ana")
    invite("ana")
    wait()
    (letter,) = smtp.letters
    link = letter["List-Unsubscribe"].strip(" <>")
    assert link in smtp.text() and link in smtp.text("html")
    assert letter["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    stranger = Client(enforce_csrf_checks=True)
    assert stranger.get(link).status_code == 200
    assert stranger.post(link.replace("/stop/", "/stop/1")).status_code == 404
    assert stranger.post("/notices/stop/%00.%C3%A9/").status_code == 404
    ana.refresh_from_db()
    assert ana.mail_notices == "instant"
    assert stranger.post(link, {"List-Unsubscribe": "One-Click"}).status_code == 200
    ana.refresh_from_db()
    assert ana.mail_notices == "never"


def test_a_failure_is_retried_later_and_later(reader, invite, smtp, wait, caplog):
    reader("ana")
    invite("ana")
    smtp.answer = "451 Not now, ana@example.org"
    tries = []
    for seconds in (3, 59, 1, 299):
        wait(seconds)
        tries.append(smtp.tries)
    assert tries == [1, 1, 2, 2]
    assert "451" in caplog.text and "example.org" not in caplog.text
    smtp.answer = "250 OK"
    wait(1)
    wait(DAY)
    assert smtp.take() == [("ana", "João invites you to play Chess")]


def test_a_permanent_refusal_is_not_tried_again(reader, invite, smtp, wait, caplog):
    reader("ana")
    invite("ana")
    smtp.answer = "550 No mailbox ana@example.org"
    wait()
    assert smtp.tries == 1 and not Delivery.objects.exists()
    assert "550" in caplog.text and "example.org" not in caplog.text


def test_it_is_given_up_in_the_end(reader, invite, smtp, wait):
    reader("ana")
    invite("ana")
    smtp.answer = "451 Not now"
    for _ in range(12):
        wait(DAY)
    assert smtp.tries == len(outbox.RETRIES) + 1
    assert not Delivery.objects.exists()


@pytest.mark.parametrize("meanwhile", ["answered", "looking", "unsubscribed", "banned"])
def test_a_retry_is_dropped_once_it_is_not_wanted(reader, invite, smtp, wait, clock, meanwhile):
    ana = reader("ana")
    table = invite("ana")
    smtp.answer = "451 Not now"
    wait()
    clock.shift(60)
    if meanwhile == "answered":
        services.leave(table.id, ana)
    elif meanwhile == "looking":
        presence.mark([presence.Visit(ana.pk, table.id, looking=True)])
    else:
        ana.mail_notices, ana.is_active = (
            ("never", True) if meanwhile == "unsubscribed" else ("instant", False)
        )
        ana.save()
    chores()
    assert smtp.tries == 1
    assert not Delivery.objects.exists()


def test_a_letter_belongs_to_one_sender_until_that_one_has_died(reader, invite, smtp, wait, clock):
    ana = reader("ana")
    invite("ana")
    clock.shift(3)
    dispatch.dispatch_due()

    def die(notices):
        mail.deliver(ana.pk)  # another process, at the same time
        raise SystemExit

    with pytest.raises(SystemExit):
        outbox.deliver(Delivery.objects.all(), die)
    wait(outbox.LEASE.seconds - 1)
    assert smtp.tries == 0
    wait(1)
    assert smtp.tries == 1


def test_one_player_cannot_flood_another(reader, invite, smtp, wait, settings):
    settings.RATE_LIMITS = True
    ana = reader("ana")
    for _ in range(7):
        invite("ana")
        wait()
    assert (smtp.tries, ana.notices.count()) == (5, 7)


def test_a_live_invitation_is_mailed_only_to_someone_off_the_site(reader, invite, smtp, wait):
    reader("ana")
    presence.mark([presence.Visit(reader("bia").pk)])
    invite("ana", clock=BLITZ)
    invite("bia", clock=BLITZ)
    wait()
    assert [name for name, _subject in smtp.take()] == ["ana"]


def test_a_live_rematch_is_not_mailed_to_someone_who_has_gone(reader, seated, smtp, wait):
    match = seated(users=[reader("ana"), reader("bia")], clock=BLITZ)
    services.act(match.id, match.users[0], 0, "resign")
    offer = offers.ask(match.id, match.users[0])
    wait()
    assert match.users[1].notices.filter(match=offer.id, told=True).exists()
    assert smtp.take() == []
