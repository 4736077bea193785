import re
from datetime import UTC, datetime

import pytest
from django.contrib.auth import get_user
from knox.models import AuthToken

from accounts import tokens
from tests.support.browser import PASSWORD

CHOICES = {
    "theme": "dark",
    "board_theme": "azulejo",
    "language": "pt-br",
    "time_zone": "America/Manaus",
    "mail_notices": "daily",
    "confirm_moves": True,
}


@pytest.fixture
def ana(client, make_user):
    user = make_user("ana")
    client.post("/accounts/login/", {"login": "ana", "password": PASSWORD})
    return user


def test_the_first_known_zone_of_a_browser_stays_until_the_player_chooses(client, ana):
    zones = []
    for cookie in ("Mars/Olympus", "America/Manaus", "Asia/Tokyo"):
        client.cookies["zone"] = cookie
        client.get("/", headers={"Accept": "text/html", "Accept-Language": "pt-BR"})
        ana.refresh_from_db()
        zones.append(ana.time_zone)
    assert zones == ["", "America/Manaus", "America/Manaus"]


def test_preferences_are_saved_and_used(client, ana):
    page = client.post("/accounts/preferences/", CHOICES, follow=True).text
    ana.refresh_from_db()
    assert {name: getattr(ana, name) for name in CHOICES} == CHOICES
    assert not ana.chat
    assert 'data-theme="dark"' in page
    assert "Preferências salvas." in page
    tokens.issue(ana)
    AuthToken.objects.update(created=datetime(2026, 3, 1, 12, tzinfo=UTC))
    assert "01/03/2026 08:00" in client.get("/accounts/tokens/").text


def test_the_language_can_go_back_to_the_browsers(client, ana):
    client.post("/accounts/preferences/", CHOICES)
    assert (
        "Preferences saved."
        in client.post("/accounts/preferences/", CHOICES | {"language": ""}, follow=True).text
    )


def test_the_footers_switch_changes_the_preference(client, ana):
    client.post("/accounts/preferences/", CHOICES)
    client.post("/i18n/setlang/", {"language": "en"})
    assert client.get("/accounts/")["Content-Language"] == "en"


@pytest.mark.parametrize("field", ["theme", "board_theme", "language", "time_zone", "mail_notices"])
def test_an_unknown_choice_saves_nothing(client, ana, field):
    assert "errorlist" in client.post("/accounts/preferences/", CHOICES | {field: "x"}).text
    assert not get_user(client).confirm_moves


def test_a_token_is_shown_once_and_can_be_revoked(client, ana, revoked):
    ask = client.post("/accounts/tokens/").url
    assert not AuthToken.objects.exists(), "the password is asked for first"
    key = re.search(r'id="new-token">(\w+)', client.post(ask, {"password": PASSWORD}).text)[1]
    token = tokens.find_token(key)
    assert token.user == ana
    assert key not in client.get("/accounts/tokens/").text
    heard = revoked(lambda: client.post(f"/accounts/tokens/{token.token_key}/revoke/"))
    assert heard == [(ana.pk, None, token.digest)]
    assert tokens.find_token(key) is None


def test_only_its_owner_revokes_a_token(client, ana, make_user):
    key = tokens.issue(make_user())
    client.post(f"/accounts/tokens/{tokens.find_token(key).token_key}/revoke/")
    assert tokens.find_token(key)
