import pytest
from django.contrib.auth import get_user
from django.test import Client

from accounts import moderation, tokens
from accounts.models import User
from tests.support.browser import PASSWORD

USERS = "/admin/accounts/user/"


@pytest.fixture
def moderator(client, make_user):
    user = make_user("mod", is_staff=True)
    client.force_login(user)
    return user


def test_a_ban_ends_sessions_and_tokens_for_good(make_user, revoked):
    user, browser = make_user(), Client()
    browser.force_login(user)
    key = tokens.issue(user)
    assert revoked(lambda: moderation.ban(user)) == [(user.pk, None, None)]
    credentials = {"login": user.username, "password": PASSWORD}
    assert Client().post("/accounts/login/", credentials).url == "/accounts/inactive/"
    moderation.unban(user)
    assert get_user(browser).is_anonymous
    assert tokens.find_token(key) is None
    assert Client().post("/accounts/login/", credentials).url == "/"


def test_a_moderator_bans_players_but_not_staff(client, moderator, make_user):
    troll, boss = make_user("troll"), make_user("boss", is_staff=True, is_superuser=True)
    client.post(USERS, {"action": "ban", "_selected_action": [troll.pk, boss.pk, moderator.pk]})
    assert list(User.objects.filter(is_active=False)) == [troll]
    client.post(USERS, {"action": "unban", "_selected_action": [troll.pk]})
    assert not User.objects.filter(is_active=False)
    assert client.get(f"{USERS}{boss.pk}/password/").status_code == 403


def test_a_moderator_renames_under_the_same_rules_and_promotes_nobody(client, moderator, make_user):
    troll = make_user("troll")
    change = f"{USERS}{troll.pk}/change/"
    assert "already has this name" in client.post(change, {"username": "MOD"}).text
    assert "no spaces" in client.post(change, {"username": "a b"}).text
    client.post(change, {"username": "Gentil", "is_superuser": "on"})
    assert not User.objects.named("gentil").get().is_superuser


def test_an_administrator_adds_finds_and_appoints_but_cannot_step_down(admin_client, admin_user):
    admin_client.post(f"{USERS}add/", {"username": "João", "password1": PASSWORD, "password2": PASSWORD})
    (found,) = admin_client.get(USERS, {"q": "JOÃO"}).context["cl"].result_list
    assert found.check_password(PASSWORD)
    admin_client.post(f"{USERS}{found.pk}/change/", {"username": "João", "is_superuser": "on"})
    admin_client.post(f"{USERS}{admin_user.pk}/change/", {"username": "chefe"})
    assert User.objects.filter(is_staff=True, is_superuser=True).count() == 2


def test_two_steps_can_be_turned_off_and_their_secret_has_no_page(admin_client, make_user, two_steps):
    user = make_user()
    two_steps(user)
    assert admin_client.get("/admin/mfa/authenticator/").status_code == 404
    admin_client.post(USERS, {"action": "turn_off_two_steps", "_selected_action": user.pk})
    assert Client().post("/accounts/login/", {"login": user.username, "password": PASSWORD}).url == "/"


def test_staff_change_their_password_where_players_do(client, moderator):
    assert client.get("/admin/password_change/").url == "/accounts/password/change/"


def test_a_player_is_kept_out_of_the_admin(client, make_user):
    client.force_login(make_user())
    assert client.get(USERS, follow=True).status_code == 403
