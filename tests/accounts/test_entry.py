import re

import pytest

from accounts import tokens
from accounts.models import User
from accounts.refusals import Refusal
from clubs import membership
from matches.live.identity import identify
from tests.security.routes import every_route
from tests.support.browser import PASSWORD
from tests.support.classes import api, browser

NEW = {"username": "nova", "password": PASSWORD, "password1": PASSWORD}


def test_a_closed_site_takes_no_account(settings, make_user):
    settings.SIGN_UP = "closed"
    code = membership.start(make_user(), "Bar").join_code
    assert api().post("/api/v1/users/", NEW | {"invitation": code}).json()["code"] == "sign_up_closed"
    assert "takes no new accounts" in browser().post("/accounts/signup/", NEW).text
    assert "/accounts/signup/" not in browser().get("/accounts/login/").text
    assert not User.objects.named("nova").exists()


def test_a_clubs_link_is_the_invitation(settings, make_user):
    settings.SIGN_UP = "invitation"
    club, visitor = membership.start(make_user(), "Bar"), browser()
    assert "only by invitation" in visitor.post("/accounts/signup/", NEW).text
    assert api().post("/api/v1/users/", NEW | {"invitation": "x"}).json()["code"] == "invitation_required"
    visitor.get(f"/clubs/join/{club.join_code}/")
    membership.replace_link(club)
    assert "only by invitation" in visitor.post("/accounts/signup/", NEW).text
    visitor.get(f"/clubs/join/{club.join_code}/")
    assert visitor.post("/accounts/signup/", NEW).status_code == 302
    assert (
        api().post("/api/v1/users/", NEW | {"username": "outra", "invitation": club.join_code}).status_code
        == 201
    )


def test_guests_can_be_switched_off(settings, db):
    settings.GUESTS = False
    assert "no guests" in browser().post("/play/", {"game": "chess"}, follow=True).text
    assert not User.objects.exists()


def test_a_private_site_shows_a_visitor_only_the_ways_in(settings, make_user, seated):
    match = seated(users=[make_user("ana")])
    settings.PRIVATE_SITE = True
    visitor, answered = browser(make_user(is_guest=True)), set()
    for route, _view in every_route():
        address = re.sub(r"<\w+>", "1", route.replace("<name>", "ana").replace("<match_id>", match.id))
        if visitor.get(address).status_code == 200 and not route.startswith("/accounts/"):
            answered.add(route)
    assert answered == {"/turma/", "/privacy/", "/offline/", "/sw.js", "/manifest.webmanifest"}
    assert visitor.get("/u/ana/").url == "/accounts/login/?next=/u/ana/"
    assert api().get("/api/v1/users/ana/").json()["code"] == "not_authenticated"
    key = api().post("/api/v1/tokens/", {"username": "ana", "password": PASSWORD}).json()["token"]
    assert browser().get("/api/v1/users/ana/", HTTP_AUTHORIZATION=f"Token {key}").status_code == 200
    assert browser(match.users[0]).get("/u/ana/").status_code == 200


def test_a_private_site_opens_no_socket_to_a_visitor(settings, make_user):
    settings.PRIVATE_SITE, ana = True, make_user()
    scope = {"path": "/ws/lobby/", "headers": []}
    with pytest.raises(Refusal, match=r"Entre|Sign in"):
        identify(scope)
    assert (
        identify(scope | {"headers": [(b"authorization", f"Token {tokens.issue(ana)}".encode())]}).user_id
        == ana.pk
    )


def test_the_privacy_page_names_the_operator(settings, db):
    settings.CONTACT = "Escola Sol, ti@example.org"
    assert 'href="mailto:ti@example.org"' in browser().get("/privacy/").text


def test_a_player_chooses_who_challenges_them(make_user):
    ana, bia, challenge = make_user("ana"), make_user("bia"), {"game": "chess", "opponent": "ana"}
    browser(ana).post("/accounts/privacy/", {"challenges_from": "followed", "online_to": "nobody"})
    assert api(ana).get("/api/v1/me/privacy/").json() == {
        "challenges_from": "followed",
        "online_to": "nobody",
    }
    assert api(bia).post("/api/v1/matches/", challenge).json()["code"] == "not_available"
    api(ana).put("/api/v1/me/following/bia/")
    assert api(bia).post("/api/v1/matches/", challenge).status_code == 201
