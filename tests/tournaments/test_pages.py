import html
import re

import pytest
from django.test import Client

from tests.support.tables import BLITZ, ONE_DAY
from tests.tournaments.cups import direct
from tournaments.models import Tournament
from tournaments.organising import terms
from tournaments.pages import mentions, words

FORM = {
    "game": "chess",
    "where": "online",
    "format": "swiss",
    "pace": "live",
    "live": "3+2",
    "start": "manual",
}
FORM |= {"break_seconds": "30", "grace_seconds": "60", "rules": "standard", "seats": "2"}


def browser(user=None):
    client = Client(HTTP_ACCEPT_LANGUAGE="en")
    if user:
        client.force_login(user)
    return client


def text(response):
    assert response.status_code == 200
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", response.content.decode())).split())


def test_the_form_needs_nothing_but_its_defaults_and_says_how_long_it_will_take(make_user):
    client = browser(make_user())
    assert "Create the tournament" in text(client.get("/tournaments/new/?game=truco"))
    estimate = client.get("/tournaments/new/estimate/", FORM | {"rounds": 5, "expected": 30}).json()["text"]
    assert estimate == "5 rounds, in about 41\xa0min."
    refused = client.post("/tournaments/new/", FORM | {"where": "in_person", "format": "arena", "length": 30})
    assert (refused.status_code, b"An arena is played live" in refused.content) == (400, True)
    made = client.post("/tournaments/new/", FORM | {"best_of": "3", "third_place": "on"})
    tournament = Tournament.objects.get()
    assert made.url == tournament.get_absolute_url()
    assert (tournament.name, tournament.clock["base"], tournament.best_of) == ("Chess tournament", 180, 1)


@pytest.mark.parametrize(
    ("wishes", "entries", "expected"),
    [
        ({"format": "swiss", "rounds": 5}, 4, "so it would end early"),
        ({"format": "knockout", "game": "uno", "seats": 4, "clock": None}, 16, "2 rounds"),
        ({"format": "round_robin", "clock": ONE_DAY, "all_at_once": True}, 6, "5 rounds, in about 26 days"),
        ({"format": "arena", "minutes": 90}, 2, "1\xa0h 30\xa0min"),
    ],
)
def test_estimates(settings, wishes, entries, expected):
    settings.LANGUAGE_CODE = "en"
    tournament = terms.drafted({"name": "x", "game": "chess", "clock": BLITZ, **wishes})
    assert expected in words.estimate(tournament, entries)


def test_a_visitor_types_the_code_and_enters_as_a_guest(cup):
    cup, client = cup(private=True), browser()
    code = cup.state["code"]
    for address in (f"/t/{code.lower()}/", f"/t/?code= {code[:3]}-{code[3:].lower()} "):
        assert client.get(address).url == f"/t/{cup.id}/"
    assert "No tournament has this code" in text(client.get("/t/?code=nope", follow=True))
    assert "Copa" not in text(client.get("/tournaments/"))
    assert "~Zé You are in" in text(client.post(f"/t/{cup.id}/enter/", {"nickname": "Zé"}, follow=True))
    assert cup.row.members.get().user.is_guest


@pytest.mark.parametrize(
    "terms",
    [
        {"format_": "swiss", "rounds": 1},
        {"format_": "round_robin", "in_person": True},
        {"format_": "knockout", "game": "truco", "seats": 2, "best_of": 3},
        {"format_": "knockout", "game": "uno", "seats": 3},
        {"format_": "arena", "game": "draughts"},
    ],
)
@pytest.mark.slow
def test_every_tab_can_be_drawn_before_during_and_after(cup, terms):
    cup = cup(players=3, name="<b>Copa</b>", **terms)
    client = browser(cup.organiser)

    def look():
        first = client.get(f"/t/{cup.id}/")
        tabs = re.findall(r'href="(\?tab=\w+)"', first.content.decode())
        for path in [*set(tabs), "?tab=round&n=99", "projector/", "manage/"]:
            page = client.get(f"/t/{cup.id}/{path}")
            assert (page.status_code, b"<b>Copa" in page.content) == (200, False)
        return text(first)

    assert "3 entries" in look()
    cup.start()
    direct()
    assert "1 table in play" in look()
    cup.rule(cup.pending()[0], "1-0-0" if terms.get("seats") == 3 else "1-0")
    if cup.state["status"] != "finished":
        cup.ok("post", "finish/")
    assert "#1" in look()


def test_the_table_leads_back_and_the_result_is_on_profiles_unless_it_is_private(cup, make_user):
    for private in (False, True):
        each = cup("knockout", 2, private=private)
        (final,) = each.start()
        loser = each.users[final["entries"][1]][0]
        table = f"/m/{final['matches'][0]}/"
        assert "Copa Final" in text(browser(loser).get(table))
        assert (each.id.encode() in browser().get(table).content) != private
        each.play_round()
        assert [trophy.place for trophy in mentions.places(loser, loser)] == [2]
        assert (
            len(mentions.places(loser, None))
            == len(mentions.links([f"tournament:{each.id}"], None))
            == (not private)
        )


def test_a_correction_is_shown_to_everyone(cup):
    cup = cup(players=4, in_person=True)
    pairing = cup.start()[0]
    cup.rule(pairing)
    cup.rule(pairing, "1/2-1/2", note="Both agreed")
    assert re.search("from 1–0 to ½–½ .* Both agreed", text(browser().get(f"/t/{cup.id}/?tab=about")))
    assert b"data-result" not in browser().get(f"/t/{cup.id}/?tab=round").content


def test_a_partner_sees_the_invitation_and_the_organiser_whom_a_start_would_leave_out(cup, make_user):
    cup, ana, bia = cup("knockout", game="truco"), make_user("ana"), make_user("bia")
    cup.enter(ana, partner="bia")
    assert "You are asked to be a partner" in text(browser(bia).get("/"))
    assert "You are asked to be a partner" not in text(browser(ana).get("/"))
    assert "Choose your partner" in text(browser(ana).get(f"/t/{cup.id}/"))
    organiser = browser(cup.organiser)
    assert b"Still without a full team: ana." in organiser.get(f"/t/{cup.id}/you/").content
    cup.enter(bia, partner="ana")
    assert b"Still without a full team" not in organiser.get(f"/t/{cup.id}/you/").content


def test_in_person_the_next_round_is_offered_under_the_last_result(cup):
    cup = cup("swiss", 4, in_person=True)
    for pairing in cup.start():
        assert b"next-round-1" not in browser(cup.organiser).get(f"/t/{cup.id}/").content
        cup.rule(pairing)
    assert b"next-round-1" in browser(cup.organiser).get(f"/t/{cup.id}/").content
    assert b"next-round-1" not in browser().get(f"/t/{cup.id}/").content
