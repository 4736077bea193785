"""axe-core on every page of the site. A new route fails here until it is visited, or listed as no page."""

import json
import time
from urllib.parse import urlsplit

import pytest
from allauth.mfa.totp.internal.auth import format_hotp_value, hotp_value
from django.template.loader import render_to_string
from django.urls import URLResolver, get_resolver, resolve

from games.engines import GAMES
from tests.accessibility.clubs import CLUB_ACTIONS, in_clubs
from tests.support.browser import PASSWORD
from tests.support.duels import Duel, Person
from tests.support.server import Server
from tests.support.tables import ONE_DAY

pytestmark = pytest.mark.slow

NOT_OURS = ("api/v1/", "admin/")
ACTIONS = {
    *CLUB_ACTIONS,
    *("tournament_code", "tournament_enter"),
    *("study_guest", "delete_board"),
    *("set_language", "revoke_token", "account_cancel_login", "sit", "leave", "play_bots", "next_match"),
    *("table_guest", "start_vacation", "end_vacation", "auto_vacation"),
}
FILES = {
    "favicon",
    "service_worker",
    "tournament_qr",
    "manifest",
    "table_qr",
    "personal_data_download",
    "mfa_download_recovery_codes",
}
PARTS_OF_PAGES = {"tournament_own", "tournament_estimate", "open_tables", "inbox", "waiting_count"}
UNUSED_BY_OUR_SIGN_IN = {
    "account_set_password",
    "account_confirm_login_code",
    "account_request_reauthentication_code",
    "account_confirm_reauthentication_code",
}

LINKS_IN_MAIL = """
import json
from allauth.account.forms import default_token_generator as tokens
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from allauth.account.utils import user_pk_to_url_str
from accounts.models import User
from accounts.signin.addresses import not_me_path
from matches.notices.mail import unsubscribe_url
user = User.objects.get(username={name!r})
address = EmailAddress.objects.create(user=user, email=user.username + "@example.org", primary=True)
print(json.dumps([
    "/accounts/confirm-email/" + EmailConfirmationHMAC(address).key + "/",
    "/accounts/password/reset/key/" + user_pk_to_url_str(user) + "-" + tokens.make_token(user) + "/",
    not_me_path(user, address.email),
    unsubscribe_url(user),
]))
"""


@pytest.fixture
def server():
    """Its own, since the tour leaves ratings and matches behind."""
    with Server() as running:
        yield running


def route_names(resolver):
    for route in resolver.url_patterns:
        if not isinstance(route, URLResolver):
            yield route.name
        elif str(route.pattern) not in NOT_OURS:
            yield from route_names(route)


class Tour:
    def __init__(self, page, audit):
        self.page, self.audit, self.routes = page, audit, set()

    def look(self, state=""):
        self.page.wait_for_load_state()
        path = urlsplit(self.page.url).path
        self.routes.add(resolve(path).url_name)
        self.audit(self.page, f"{path} {state}")

    def visit(self, *paths, ready="main"):
        for path in paths:
            assert self.page.goto(path).ok, path
            self.page.wait_for_selector(ready)
            self.page.evaluate(
                "document.querySelectorAll('main details').forEach((part) => part.open = true)"
            )
            self.look()

    def submit(self, state, **fields):
        for name, value in fields.items():
            self.page.fill(f"main [name={name}]", value)
        with self.page.expect_navigation():
            self.page.press(f"main [name={name}]", "Enter")
        self.look(state)


def as_a_visitor(tour):
    tour.visit("/", "/offline/", "/learn/")
    tour.visit("/learn/uno/lesson/#tips", ready="#finish")
    for game in GAMES:
        tour.visit(f"/learn/{game}/", ready="[data-picture] :is(svg, [data-piece]):visible")
        tour.visit(f"/learn/{game}/lesson/", ready="#lesson[data-phase=asking]")
    for path in (
        "inactive",
        "confirm-email",
        "password/reset",
        "password/reset/done",
        "password/reset/key/done",
    ):
        tour.visit(f"/accounts/{path}/")
    tour.visit("/accounts/signup/")
    tour.submit("refused", username="two words", password1="x")
    tour.visit("/accounts/login/", "/import/")
    tour.page.fill("#import-text", '[White "A"]\n1. e4 e5 *\n\n[White "B"]\n1. c3-d4 {Boa} f6-g5 *')
    tour.page.click("#import-form .primary")
    tour.page.wait_for_selector("#import-list li")
    tour.look("list")
    tour.page.locator("#import-list li button").last.click()
    tour.page.wait_for_selector(".square")
    tour.look("review")


def error_pages(tour):
    """The 404 is real. The rest cannot be provoked from outside."""
    tour.page.goto("/no-such-page/")
    tour.audit(tour.page, "404")
    for name in ("400", "403", "403_csrf", "429", "500", "503"):
        html = render_to_string(f"{name}.html")
        tour.page.route(
            "**/error/", lambda route, _, html=html: route.fulfill(body=html, content_type="text/html")
        )
        tour.page.goto("/error/")
        tour.audit(tour.page, name)


def as_a_player(tour, me, friend):
    finished = Duel([me, friend], None, "chess", {"clock": ONE_DAY, "rated": True})
    for seat, action in [(0, "f2f3"), (1, "e7e5"), (0, "g2g4"), (1, "d8h4")]:
        finished.act(seat, action)
    for game in GAMES:
        Duel([me, friend], None, game, {"clock": ONE_DAY, "seats": 2})
    invitation = friend.api("matches/", {"game": "chess", "opponent": me.name, "clock": ONE_DAY})
    public = friend.api("matches/", {"game": "truco"})

    tour.visit("/matches/")
    tour.visit("/", "/lobby/", "/notices/", "/leaderboards/", "/leaderboards/chess/correspondence/")
    tour.page.click(".site-menu summary")
    # axe would count whatever the open menu half covers as a small target.
    tour.page.evaluate("document.querySelectorAll('main, footer').forEach((part) => part.replaceChildren())")
    tour.look("menu")
    tour.visit("/new/?game=chess&who=link", "/new/?game=uno", f"/m/{invitation['id']}/")
    friend.api(f"matches/{public['id']}/leave/", {})
    tour.visit(f"/u/{me.name}/", f"/u/{friend.name}/", f"/u/{friend.name}/report/", "/friends/")
    tour.submit("following", name=friend.name)
    tour.visit(f"/players/?q={friend.name}", "/accounts/program/", "/watch/", f"/u/{me.name}/insights/")
    tour.visit(f"{finished.url}analyse/", ready=".study-stage .square")
    saved = me.api("boards/", {"game": "chess", "nodes": [{}, {"parent": 0, "action": "e2e4"}]})
    tour.visit(saved["url"], "/analysis/draughts/", ready=".study-stage .square")
    tour.visit("/puzzles/chess/", "/puzzles/chess/daily/", ready="#solution")
    tour.visit("/study/")
    truco = Duel([me, friend], None, "truco", {"seats": 2})
    for seat, action in enumerate(["raise", "run"]):
        truco.act(seat, action)
    truco.act(0, "resign")
    tour.visit(f"{truco.url}hands/", ready=".hands")
    tour.visit("/pair/draughts/10m0/", ready="#seek-detail:has-text('rating')")


def at_a_tournament(tour, me):
    cup = me.api("tournaments/", {"name": "Copa", "game": "chess", "format": "swiss", "in_person": True})[
        "id"
    ]
    me.api(f"tournaments/{cup}/entries/list/", {"text": "Ana\nBia\nCaio"})
    tour.visit("/tournaments/", "/tournaments/new/", "/tournaments/guide/", f"/t/{cup}/")
    me.api(f"tournaments/{cup}/rounds/", {})
    tour.visit(*(f"/t/{cup}/{path}" for path in ("", "?tab=about", "manage/", "projector/")))


def in_the_settings(tour, name):
    for path in ("", "preferences/", "tokens/", "data/", "email/", "password/change/", "reauthenticate/"):
        tour.visit(f"/accounts/{path}")
    tour.submit("confirmed", password=PASSWORD)
    tour.visit("/accounts/vacation/")
    with tour.page.expect_navigation():
        tour.page.click("[action$='vacation/start/'] button")
    tour.look("away")
    tour.visit("/accounts/2fa/", "/accounts/2fa/totp/activate/")
    secret = tour.page.get_attribute("a[href^=otpauth]", "href").split("secret=")[1].split("&")[0]
    tour.submit("activated", code=format_hotp_value(hotp_value(secret, int(time.time()) // 30)))
    for path in ("recovery-codes/generate", "totp/deactivate", "reauthenticate"):
        tour.visit(f"/accounts/2fa/{path}/")
    tour.visit("/accounts/logout/")
    tour.page.context.clear_cookies()
    tour.page.goto("/accounts/login/")
    tour.submit("second step", login=name, password=PASSWORD)


def test_every_page_meets_wcag_in_both_themes(server, new_page, audit):
    page = new_page(
        reduced_motion="reduce",
        service_workers="block",
        allow=["status of 404", "status of 403", "WebSocket"],
    )
    tour = Tour(page, audit)
    as_a_visitor(tour)
    error_pages(tour)
    me, friend = Person(page.context), Person(new_page().context)
    as_a_player(tour, me, friend)
    in_clubs(tour, me, friend)
    at_a_tournament(tour, me)
    tour.visit(
        *(urlsplit(link).path for link in json.loads(server.python(LINKS_IN_MAIL.format(name=me.name))))
    )
    in_the_settings(tour, me.name)

    assert not audit.found, audit.report()
    unvisited = set(route_names(get_resolver())) - tour.routes - {None}
    assert unvisited == ACTIONS | FILES | PARTS_OF_PAGES | UNUSED_BY_OUR_SIGN_IN
