"""João mistypes his address as Maria's."""

import re
import threading
from smtplib import SMTPException

import pytest
from allauth.account.models import EmailAddress
from django.contrib.auth import get_user
from django.core.cache import cache
from django.test import Client

from accounts.models import User
from accounts.signin import adapter
from tests.support.browser import PASSWORD

ADDRESS, NEW_PASSWORD = "maria@example.org", "zap-e-copas-juntos"


def browser():
    return Client(headers={"Accept-Language": "en"})


def sign_up(client, name, email=ADDRESS):
    cache.clear()  # allauth spaces out the mails to one address
    return client.post("/accounts/signup/", {"username": name, "password1": PASSWORD, "email": email})


def links(message):
    return re.findall(r"http://\S+", message.body)


def reset_form(client, mailoutbox, email=ADDRESS):
    client.post("/accounts/password/reset/", {"email": email})
    return client.get(links(mailoutbox[-1])[0]).url


@pytest.fixture
def joao(db, mailoutbox):
    client = browser()
    sign_up(client, "Joaozinho")
    return client


def test_no_mail_or_page_gives_the_name_away(joao, client, mailoutbox):
    form = reset_form(client, mailoutbox)
    confirm, not_me = links(mailoutbox[0])
    seen = [text for mail in mailoutbox for text in (mail.subject, mail.body, mail.alternatives[0].content)]
    seen += [client.get(link).text for link in (form, confirm, not_me)]
    seen += [client.post(link, {"username": "Maria"}).text for link in (form, confirm)]
    assert not [text for text in seen if "joaozinho" in text.lower()]
    assert all("/accounts/not-me/" in mail.alternatives[0].content for mail in mailoutbox)


def test_a_reset_asks_for_the_name(joao, client, mailoutbox):
    form = reset_form(client, mailoutbox)
    for guess in ("", "Maria"):
        assert client.post(form, {"username": guess, "password1": NEW_PASSWORD}).status_code == 200
    assert User.objects.get().check_password(PASSWORD)
    client.post(form, {"username": " JOAOZINHO", "password1": NEW_PASSWORD})
    assert get_user(client).check_password(NEW_PASSWORD)


def test_confirming_is_no_way_round_the_name(joao, client, mailoutbox):
    link = links(mailoutbox[0])[0]
    client.post(link)
    assert not EmailAddress.objects.get().verified
    client.post(link, {"username": "joaozinho"})
    assert EmailAddress.objects.get().verified
    assert "has expired" in client.post(link).text


def test_names_cannot_be_tried_one_after_another(joao, client, mailoutbox):
    form = reset_form(client, mailoutbox)
    for guess in range(10):
        client.post(form, {"username": f"name{guess}", "password1": NEW_PASSWORD})
    assert client.post(form, {"username": "Joaozinho", "password1": NEW_PASSWORD}).status_code == 429
    assert client.post(links(mailoutbox[0])[0], {"username": "Joaozinho"}).status_code == 429


def test_its_owner_registers_with_it_and_confirming_ends_the_other_claim(joao, client, mailoutbox):
    sign_up(client, "Maria")
    client.post(links(mailoutbox[-1])[0])
    assert list(EmailAddress.objects.values_list("user__username", "verified")) == [("Maria", True)]
    assert get_user(joao).email == ""
    assert "already has an account" in sign_up(browser(), "Terceira").text
    elsewhere = browser()
    elsewhere.post(reset_form(elsewhere, mailoutbox), {"password1": NEW_PASSWORD})
    assert get_user(elsewhere).username == "Maria"
    assert "Maria" in mailoutbox[-1].body


def test_not_me_takes_the_address_off_and_ends_its_links(joao, client, mailoutbox):
    form = reset_form(client, mailoutbox)
    not_me = links(mailoutbox[-1])[1]
    client.get(not_me)
    assert EmailAddress.objects.exists()
    assert "no longer on that account" in client.post(not_me, follow=True).text
    assert (EmailAddress.objects.count(), get_user(joao).email) == (0, "")
    assert "has expired" in client.get(form).text
    assert client.get(not_me[:-2] + "/").status_code == 404


def test_a_confirmed_account_is_not_reset_through_a_new_address(joao, client, mailoutbox):
    confirm, not_me = links(mailoutbox[0])
    joao.post(confirm)
    client.post(not_me)
    EmailAddress.objects.create(user=get_user(joao), email="typo@example.org")
    client.post("/accounts/password/reset/", {"email": "typo@example.org"})
    assert (len(mailoutbox), get_user(joao).email) == (1, ADDRESS)


def test_a_reset_mail_that_fails_is_not_said_to_be_on_its_way(joao, client, monkeypatch):
    def refuse(*args, **kwargs):
        raise SMTPException

    monkeypatch.setattr("django.core.mail.EmailMessage.send", refuse)
    page = client.post("/accounts/password/reset/", {"email": ADDRESS}, follow=True).text
    assert (page.count("could not send"), "on its way" in page, ADDRESS in page) == (1, False, True)


def test_a_slow_mail_server_does_not_hold_up_a_sign_up(client, monkeypatch):
    answered, sent = threading.Event(), threading.Event()
    monkeypatch.setattr(adapter, "CONFIRMATION_WAIT", 0.01)
    monkeypatch.setattr("django.core.mail.EmailMessage.send", lambda _: answered.wait(30) and sent.set())
    assert (sign_up(client, "Ana").status_code, sent.is_set()) == (302, False)
    answered.set()
    assert sent.wait(30)
