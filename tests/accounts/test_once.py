"""A second tap on any form."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.contrib.auth import get_user
from django.http import HttpResponseRedirect
from django.test import Client
from knox.models import AuthToken

from accounts.models import User
from accounts.once import OnceMiddleware
from matches.models import Match
from tests.support.browser import PASSWORD

SIGN_UP = "/accounts/signup/"


@pytest.fixture
def client(db):
    return Client(enforce_csrf_checks=True, headers={"Accept-Language": "en"})


def form_at(client, path, **fields):
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', client.get(path).text)[1]
    return {"csrfmiddlewaretoken": token, **fields}


def post_unheard(client, path, form):
    """The browser has hung up, so it gets none of the answer's cookies."""
    before = {name: cookie.value for name, cookie in client.cookies.items()}
    answer = client.post(path, form)
    client.cookies.clear()
    client.cookies.load(before)
    return answer


@pytest.mark.parametrize("first_tap", [post_unheard, Client.post])
def test_signing_up_twice_signs_in_once(client, mailoutbox, first_tap):
    form = form_at(client, SIGN_UP, username="Ana", password1=PASSWORD, email="ana@example.org")
    first_tap(client, SIGN_UP, form)
    assert client.post(SIGN_UP, form).url == "/"
    assert (get_user(client).username, len(mailoutbox)) == ("Ana", 1)


def test_two_taps_open_one_bot_game_for_one_guest_and_a_fresh_page_another(client):
    form = form_at(client, "/", game="chess")
    first, second = post_unheard(client, "/play/", form), client.post("/play/", form)
    assert (second.url, Match.objects.count(), User.objects.count()) == (first.url, 1, 1)
    assert client.post("/play/", form_at(client, "/", game="chess")).url != first.url


def test_the_page_behind_back_still_works_for_a_new_guest(client):
    form = form_at(client, "/")
    client.post("/play/", form | {"game": "chess"})
    assert client.post("/play/", form | {"game": "draughts"}).status_code == 302
    assert sorted(Match.objects.values_list("game", flat=True)) == ["chess", "draughts"]


def test_another_browser_is_not_handed_the_answer(client):
    form = form_at(client, SIGN_UP, username="Ana", password1=PASSWORD)
    client.post(SIGN_UP, form)
    other = Client(enforce_csrf_checks=True)
    other.get(SIGN_UP)
    assert other.post(SIGN_UP, form).status_code == 403
    assert get_user(other).is_anonymous


def test_a_refusal_is_not_remembered(client, make_user):
    holder = make_user("Ana")
    form = form_at(client, SIGN_UP, username="Ana", password1=PASSWORD)
    assert "already has this name" in client.post(SIGN_UP, form).text
    User.objects.filter(pk=holder.pk).update(username="Bia", name_key="bia")
    assert client.post(SIGN_UP, form).status_code == 302


def test_two_taps_make_one_token_and_both_show_it(client):
    client.post(SIGN_UP, form_at(client, SIGN_UP, username="Ana", password1=PASSWORD))
    client.post("/accounts/reauthenticate/", form_at(client, "/accounts/reauthenticate/", password=PASSWORD))
    form = form_at(client, "/accounts/tokens/")
    keys = {re.search(r'id="new-token">(\w+)', client.post("/accounts/tokens/", form).text)[1] for _ in "12"}
    assert (len(keys), AuthToken.objects.count()) == (1, 1)


def test_reloading_the_two_step_page_keeps_its_key(client):
    client.post(SIGN_UP, form_at(client, SIGN_UP, username="Ana", password1=PASSWORD))
    client.post("/accounts/reauthenticate/", form_at(client, "/accounts/reauthenticate/", password=PASSWORD))
    first, second = (client.get("/accounts/2fa/totp/activate/").context["form"].secret for _ in "12")
    assert first == second == client.session["mfa.totp.secret"]


def test_a_tap_during_the_first_waits_for_its_answer(rf, monkeypatch):
    runs, started, waiting = [], threading.Event(), threading.Event()
    monkeypatch.setattr("accounts.effort.step_aside", waiting.set)

    def slow_view(request):
        runs.append(request)
        started.set()
        waiting.wait(30)
        return HttpResponseRedirect(f"/m/{len(runs)}/")

    def tap():
        request = rf.post("/play/", {"csrfmiddlewaretoken": "a"}, HTTP_COOKIE="csrftoken=b")
        return OnceMiddleware(slow_view)(request).url

    with ThreadPoolExecutor() as pool:
        first = pool.submit(tap)
        started.wait(30)
        assert (tap(), first.result(), len(runs)) == ("/m/1/", "/m/1/", 1)
