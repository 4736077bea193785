from datetime import timedelta

import pytest
from django.contrib.auth import get_user
from django.core.exceptions import ValidationError
from django.utils import timezone

from accounts import guests, names, tokens
from accounts.models import User
from accounts.refusals import Refusal
from tests.support.browser import PASSWORD


def test_a_visitor_becomes_one_guest_whose_name_nobody_can_register(visit):
    request = visit()
    guest = guests.ensure_player(request)
    assert guests.ensure_player(request) == guest == User.objects.get(is_guest=True)
    assert not guest.has_usable_password()
    with pytest.raises(ValidationError):
        names.validate(guest.username)


def test_a_taken_guest_name_is_drawn_again(visit, monkeypatch):
    monkeypatch.setattr(names, "for_guest", iter(["Visitante-1", "Visitante-1", "Visitante-2"]).__next__)
    assert [guests.ensure_player(visit()).username for _ in range(2)] == ["Visitante-1", "Visitante-2"]


def test_guests_are_limited_by_address(visit, settings):
    settings.RATE_LIMITS, settings.LIMITS = True, {"guests": (1, 10**10)}
    guests.ensure_player(visit())
    with pytest.raises(Refusal) as refusal:
        guests.ensure_player(visit())
    assert refusal.value.status == 429
    assert guests.ensure_player(visit(REMOTE_ADDR="192.0.2.7")).is_guest


def test_registering_keeps_the_row(client, guest):
    assert "come with you" in client.get("/accounts/signup/").text
    answer = client.post("/accounts/signup/?next=/m/abc/", {"username": "Zé", "password1": PASSWORD})
    user = get_user(client)
    assert (answer.url, user.pk, user.username, user.is_guest) == ("/m/abc/", guest.pk, "Zé", False)


def test_a_refused_sign_up_leaves_the_guest_playing(client, guest, make_user):
    make_user("Zé")
    assert "already has" in client.post("/accounts/signup/", {"username": "zé", "password1": PASSWORD}).text
    assert get_user(client).username == guest.username


def test_a_guest_signs_in_to_an_account(client, guest, make_user, revoked):
    ana = make_user("ana")
    heard = revoked(lambda: client.post("/accounts/login/", {"login": "ana", "password": PASSWORD}))
    assert (get_user(client), heard) == (ana, [(guest.pk, None, None)])


def test_a_guest_may_give_up_or_finish_the_second_step(client, guest, make_user, two_steps):
    code, _ = two_steps(make_user("ana"))
    client.post("/accounts/login/", {"login": "ana", "password": PASSWORD})
    client.post("/accounts/login/cancel/")
    assert get_user(client) == guest
    step = client.post("/accounts/login/", {"login": "ana", "password": PASSWORD}).url
    client.post(step, {"code": code})
    assert get_user(client).username == "ana"


@pytest.mark.parametrize(
    "page", ["", "tokens/", "email/", "password/change/", "password/set/", "2fa/", "2fa/totp/activate/"]
)
def test_a_guest_manages_no_credentials(client, guest, page):
    for answer in client.get(f"/accounts/{page}"), client.post(f"/accounts/{page}"):
        assert answer.url.startswith(("/accounts/login/", "/accounts/signup/"))


def test_a_guest_gets_no_token(guest):
    with pytest.raises(Refusal):
        tokens.issue(guest)


def test_a_guest_is_idle_after_thirty_days_without_a_visit(client, guest, make_user):
    now = timezone.now()
    make_user("ana")
    assert not guests.idle_guests(now + timedelta(days=30))
    User.objects.update(last_seen=timezone.localdate(now) - timedelta(days=31))
    assert list(guests.idle_guests(now)) == [guest]
    client.get("/accounts/preferences/")
    assert not guests.idle_guests(now)
