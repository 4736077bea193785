import html
import re
import threading
from smtplib import SMTPException

import pytest
from allauth.account.models import EmailAddress
from django.contrib.auth import get_user
from django.db import connection
from django.test import Client

from accounts import tokens
from accounts.models import User
from accounts.signin.forms import SignUpForm
from accounts.signin.hashers import Argon2Hasher
from tests.support.browser import PASSWORD


def sign_up(client, username="João", query="", **fields):
    return client.post(f"/accounts/signup/{query}", {"username": username, "password1": PASSWORD, **fields})


def sign_in(client, login, password=PASSWORD, **fields):
    return client.post("/accounts/login/", {"login": login, "password": password, **fields})


def link_in(message):
    return re.search(r"http://\S+", message.body)[0]


def test_signing_up_needs_no_email_and_learns_the_browser(client, mailoutbox):
    sign_up(client, " Joa\u0303o ", time_zone="America/Manaus")
    user = get_user(client)
    assert (user.username, user.time_zone, user.language) == ("João", "America/Manaus", "en")
    assert not mailoutbox


@pytest.mark.parametrize("zone", ["", "Mars/Olympus", "../../etc", "\x00"])
def test_an_unknown_time_zone_does_not_stop_a_sign_up(client, zone):
    sign_up(client, time_zone=zone)
    assert get_user(client).time_zone == ""


def test_an_invitation_survives_the_trip_from_sign_in_to_sign_up(client):
    page = client.get("/accounts/login/?next=/m/abc/").text
    query = html.unescape(re.search(r'href="/accounts/signup/(\?[^"]+)"', page)[1])
    form = client.get(f"/accounts/signup/{query}").text
    assert '<input type="hidden" name="next" value="/m/abc/">' in form
    assert f'href="/accounts/login/{query}"' in form
    assert sign_up(client, next="/m/abc/").url == "/m/abc/"


@pytest.mark.parametrize("target", ["https://elsewhere.example/", "//elsewhere.example", "http://["])
def test_next_stays_on_the_site(client, target):
    assert sign_up(client, next=target).url == "/"


@pytest.mark.django_db(transaction=True)
def test_of_two_racing_for_a_name_one_is_told_it_is_taken(monkeypatch):
    both_checked, save, answers = threading.Barrier(2, timeout=30), SignUpForm.register, []

    def register_together(form, request):
        both_checked.wait()
        return save(form, request)

    def race(name):
        answers.append(sign_up(Client(headers={"Accept-Language": "en"}), name))
        connection.close()

    monkeypatch.setattr(SignUpForm, "register", register_together)
    threads = [threading.Thread(target=race, args=[name]) for name in ["Zé", "ZÉ"]]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    loser, winner = sorted(answers, key=lambda answer: answer.status_code)
    assert (winner.status_code, User.objects.count()) == (302, 1)
    assert "Someone already has this name" in loser.text


@pytest.mark.parametrize("login", ["JOA\u0303O ", "Joao@Example.org"])
def test_signing_in_by_name_or_email(client, login):
    sign_up(Client(), email="joao@example.org")
    sign_in(client, login)
    assert get_user(client).username == "João"


def test_respelling_a_name_buys_no_more_guesses(client, make_user):
    make_user("João")
    for _ in range(10):
        assert "Wrong name or password" in sign_in(client, "João", "wrong").text
    assert "Too many tries" in sign_in(client, "joa\u0303o").text


def test_a_classroom_signs_up_from_one_address(db):
    assert {sign_up(Client(), f"aluno{n}").status_code for n in range(35)} == {302}


def test_an_email_is_confirmed_by_its_link(client, mailoutbox):
    sign_up(client, email="joao@example.org")
    (message,) = mailoutbox
    assert link_in(message) in message.alternatives[0].content
    assert "Is joao@example.org the e-mail of João?" in client.get(link_in(message)).text
    client.post(link_in(message))
    assert EmailAddress.objects.get().verified


def test_a_dead_mail_server_does_not_stop_a_sign_up(client, monkeypatch):
    def refuse(*args, **kwargs):
        raise SMTPException

    monkeypatch.setattr("django.core.mail.EmailMessage.send", refuse)
    sign_up(client, email="joao@example.org")
    page = client.get("/accounts/").text
    assert "could not send" in page
    assert "We sent" not in page


def test_a_reset_ends_other_sessions_and_tokens(client, mailoutbox, revoked):
    elsewhere = Client()
    sign_up(elsewhere, email="joao@example.org")
    user = User.objects.get()
    key = tokens.issue(user)
    client.post("/accounts/password/reset/", {"email": "JOAO@example.org"})
    form_url = client.get(link_in(mailoutbox[-1])).url
    new = {"username": "joão", "password1": "zap-e-copas-juntos"}
    assert revoked(lambda: client.post(form_url, new)) == [(user.pk, None, None)]
    assert get_user(client) == user
    assert get_user(elsewhere).is_anonymous
    assert tokens.find_token(key) is None
    assert "has expired" in Client(headers={"Accept-Language": "en"}).get(link_in(mailoutbox[-1])).text


def test_a_password_change_keeps_only_this_session(client, make_user, revoked):
    user, elsewhere = make_user(), Client()
    client.force_login(user)
    elsewhere.force_login(user)
    key = tokens.issue(user)
    change = {"oldpassword": PASSWORD, "password1": "zap-e-copas-juntos"}
    assert revoked(lambda: client.post("/accounts/password/change/", change)) == [(user.pk, None, None)]
    assert get_user(client) == user
    assert get_user(elsewhere).is_anonymous
    assert tokens.find_token(key) is None


def test_signing_out_revokes_that_session_alone(client, make_user, revoked):
    user = make_user()
    assert revoked(lambda: sign_in(client, user.username)) == []
    session = client.session.session_key
    assert revoked(lambda: client.post("/accounts/logout/")) == [(user.pk, session, None)]
    assert get_user(client).is_anonymous


def test_the_second_step_takes_a_code_as_the_app_shows_it(client, make_user, two_steps):
    code, _ = two_steps(make_user("ana"))
    step = sign_in(client, "ana", next="/m/abc/").url
    assert "only digits" in client.post(step, {"code": "é"}).text
    assert get_user(client).is_anonymous
    assert client.post(step, {"code": f"{code[:3]} {code[3:]}"}).url == "/m/abc/"
    assert get_user(client).username == "ana"


def test_the_admin_has_no_way_round_the_second_step(client, make_user, two_steps):
    two_steps(make_user("chefe", is_staff=True))
    answer = client.post("/admin/login/", {"username": "chefe", "password": PASSWORD})
    assert answer.url == "/accounts/login/?next=/admin/"
    assert get_user(client).is_anonymous


def test_the_site_hashes_with_argon2(settings, make_user):
    from config.settings import PASSWORD_HASHERS

    settings.PASSWORD_HASHERS = PASSWORD_HASHERS
    user = make_user()
    assert user.password.startswith(f"argon2$argon2id$v=19$m={Argon2Hasher.memory_cost},")
    assert user.check_password(PASSWORD)


PAGES = [
    *[
        "",
        "preferences/",
        "tokens/",
        "login/",
        "signup/",
        "logout/",
        "inactive/",
        "reauthenticate/",
        "email/",
    ],
    *["reauthenticate/code/", "reauthenticate/code/confirm/", "login/code/confirm/", "login/cancel/"],
    *["confirm-email/", "confirm-email/x/", "password/change/", "password/set/", "password/reset/"],
    *["password/reset/done/", "password/reset/key/done/", "password/reset/key/zzzzzzzzzzzzzzzzzzzzzzzz-x/"],
    *["2fa/", "2fa/authenticate/", "2fa/reauthenticate/", "2fa/totp/activate/", "2fa/totp/deactivate/"],
    *["2fa/recovery-codes/", "2fa/recovery-codes/generate/", "2fa/recovery-codes/download/"],
]


@pytest.mark.parametrize("who", ["stranger", "player", "player with two steps"])
def test_every_page_bears_rubbish_and_keeps_to_the_policy(client, two_steps, who):
    if who != "stranger":
        sign_up(client, email="joao@example.org")
        client.post("/accounts/reauthenticate/", {"password": PASSWORD})
    if who == "player with two steps":
        two_steps(get_user(client))
    fields = ["login", "password", "username", "email", "code", "next", "action_send", "theme", "time_zone"]
    for page in sorted(PAGES, key=lambda page: page in ("logout/", "login/cancel/")):
        shown = client.get(f"/accounts/{page}")
        assert not re.search(r"<style|\sstyle=|<script>", shown.text), page
        posted = client.post(f"/accounts/{page}", dict.fromkeys(fields, "é\x00"))
        assert max(shown.status_code, posted.status_code) < 500, page


def test_with_no_mail_server_the_link_is_printed_and_the_player_is_told(client, settings, capsys):
    settings.EMAIL_BACKEND = "config.printed_mail.EmailBackend"
    form = {"username": "ana", "password1": PASSWORD, "email": "ana@example.org"}
    for path in ("/accounts/signup/", "/accounts/password/reset/"):
        assert "does not send e-mail yet" in client.post(path, form, follow=True).text
        printed = capsys.readouterr().out
        assert "To ana@example.org" in printed and "http://testserver/accounts/" in printed
        assert "<html" not in printed
