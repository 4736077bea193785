import pytest

from accounts import moderation
from accounts.models import User
from accounts.social import blocks
from clubs import endings, membership
from clubs.models import Club, Member
from community.personal_data.deletion import delete_account
from community.reports.models import Report
from matches.lobby.calls import calls
from matches.play import presence
from tests.support.classes import api, browser
from tests.support.tables import TURN


class Bar:
    """Dona's club. Edu is a member and Fabi is not."""

    def __init__(self, make_user):
        self.dona, self.edu, self.fabi = (make_user(name, None) for name in ("dona", "edu", "fabi"))
        self.club = membership.start(self.dona, "Bar da Dona")
        membership.join(self.club, self.edu, invited=True)
        self.page = f"/clubs/{self.club.pk}/"
        self.api = f"/api/v1{self.page}"

    def roles(self):
        return dict(Member.objects.filter(club=self.club).values_list("user__username", "role"))


@pytest.fixture
def bar(make_user):
    return Bar(make_user)


def test_a_club_begins_hidden_and_its_link_can_be_replaced(bar):
    assert api(bar.fabi).get(bar.api).json() == api(bar.fabi).get("/api/v1/clubs/999/").json()
    assert api().get("/api/v1/clubs/").json()["results"] == []
    assert "code" not in api(bar.edu).get(bar.api).json()
    old = api(bar.dona).get(bar.api).json()["code"]
    new = api(bar.dona).post(f"{bar.api}link/").json()["code"]
    assert api(bar.fabi).post(f"{bar.api}members/", {"code": old}).status_code == 404
    assert browser(bar.fabi).post(f"/clubs/join/{old}/").status_code == 404
    assert "Bar da Dona" in browser().get(f"/clubs/join/{new}/").text
    assert browser(bar.fabi).post(f"/clubs/join/{new}/").url == bar.page
    assert bar.roles()["fabi"] == "member"


@pytest.mark.parametrize(("joining", "role"), [("open", "member"), ("approval", "waiting")])
def test_joining_a_listed_club(bar, joining, role):
    api(bar.dona).patch(bar.api, {"joining": joining, "notice": "Rua das Flores, 7"})
    assert [club["name"] for club in api().get("/api/v1/clubs/").json()["results"]] == ["Bar da Dona"]
    assert "Flores" not in browser(bar.fabi).get(bar.page).text + api(bar.fabi).get(bar.api).text
    assert api(bar.fabi).post(f"{bar.api}members/").json()["role"] == role
    assert api(bar.fabi).get(f"{bar.api}members/").status_code == (200 if role == "member" else 403)
    assert api(bar.edu).put(f"{bar.api}members/fabi/", {"role": "member"}).status_code == 403
    browser(bar.dona).post(f"{bar.page}members/fabi/", {"role": "member"})
    assert "Flores" in browser(bar.fabi).get(bar.page).text


def test_guests_and_the_blocked_stay_out(bar, make_user):
    guest, joining = make_user(is_guest=True), {"code": bar.club.join_code}
    assert api(guest).post("/api/v1/clubs/", {"name": "X"}).json()["code"] == "account_required"
    assert api(guest).post(f"{bar.api}members/", joining).json()["code"] == "account_required"
    blocks.block(bar.dona, bar.fabi)
    assert api(bar.fabi).post(f"{bar.api}members/", joining).json()["code"] == "not_available"


def test_only_owners_give_roles_and_one_always_stays(bar):
    dona, edu = api(bar.dona), api(bar.edu)
    dona.put(f"{bar.api}members/edu/", {"role": "organiser"})
    assert edu.put(f"{bar.api}members/edu/", {"role": "owner"}).json()["code"] == "not_owner"
    assert edu.put(f"{bar.api}members/dona/", {"role": "member"}).json()["code"] == "not_owner"
    assert edu.delete(f"{bar.api}members/dona/").json()["code"] == "not_owner"
    assert edu.delete(bar.api).json()["code"] == "not_owner"
    assert dona.delete(f"{bar.api}members/dona/").json()["code"] == "last_owner"
    assert dona.put(f"{bar.api}members/dona/", {"role": "member"}).json()["code"] == "last_owner"
    dona.put(f"{bar.api}members/edu/", {"role": "owner"})
    assert dona.delete(f"{bar.api}members/dona/").status_code == 204
    assert bar.roles() == {"edu": "owner"}


@pytest.mark.parametrize("lose", [moderation.ban, delete_account])
def test_a_club_outlives_its_owner(bar, lose):
    lose(bar.dona)
    endings.clear_empty()
    assert bar.roles()["edu"] == "owner"


def test_a_club_with_nobody_left_is_cleared_away(bar):
    delete_account(bar.dona)
    delete_account(bar.edu)
    endings.clear_empty()
    assert not Club.objects.exists()


def test_house_rules_open_a_table_for_members_only(bar):
    rules = {"name": "Do bar", "game": "truco", "rules": "mineiro", "seats": 2, "clock": TURN}
    assert api(bar.edu).post(f"{bar.api}house-rules/", rules).status_code == 403
    assert (
        api(bar.dona).post(f"{bar.api}house-rules/", rules | {"seats": 3}).json()["code"] == "invalid_seats"
    )
    saved = api(bar.dona).post(f"{bar.api}house-rules/", rules).json()
    table = api(bar.edu).post(f"{bar.api}tables/", {"house_rules": saved["id"]}).json()
    assert (table["rules"], table["seats"], table["clock"]["seconds"]) == ("mineiro", 2, 30)
    assert api(bar.fabi).get("/api/v1/matches/").json()["results"] == []
    assert api(bar.fabi).post(f"/api/v1/matches/{table['id']}/join/").json()["code"] == "members_only"
    assert api(bar.edu).post(f"{bar.api}tables/", {"game": "chess", "opponent": "fabi"}).status_code == 403
    assert f"/m/{table['id']}/" in browser(bar.dona).get(bar.page).text
    api(bar.dona).post(f"/api/v1/matches/{table['id']}/join/")
    api(bar.edu).post(f"/api/v1/matches/{table['id']}/join/")
    now = api(bar.dona).get(f"{bar.api}tables/").json()
    assert (now["open"], [each["id"] for each in now["playing"]]) == ([], [table["id"]])


def test_the_form_saves_house_rules_and_opens_tables(bar):
    asked = {"game": "uno", "who": "link", "seats": "3", "pace": "none", "rules": "official"}
    browser(bar.dona).post(f"{bar.page}table/", asked | {"save": "", "rules_name": "Domingo"})
    saved = bar.club.house_rules.get()
    assert (saved.name, saved.seats, saved.clock) == ("Domingo", 3, None)
    for address in (f"house-rules/{saved.pk}/", "table/"):
        assert browser(bar.edu).post(bar.page + address, asked).url.startswith("/m/")
    assert len(api(bar.dona).get(f"{bar.api}tables/").json()["open"]) == 2
    assert calls(bar.edu.pk) == []  # he opened them himself, and they still wait for players


def test_the_page_shows_who_is_here_and_keeps_private_matches_private(bar, seated):
    hidden = seated(users=[bar.edu, bar.fabi], private=True)
    public = seated(users=[bar.edu, bar.fabi])
    presence.mark([presence.Visit(user.pk) for user in (bar.edu, bar.fabi)])
    now = api(bar.dona).get(f"{bar.api}tables/").json()
    assert now["here"] == [{"username": "edu", "name": "edu"}]
    assert [each["id"] for each in now["playing"]] == [public.id] != [hidden.id]
    User.objects.filter(pk=bar.edu.pk).update(online_to="nobody")
    assert api(bar.dona).get(f"{bar.api}tables/").json()["here"] == []


def test_the_leaderboard_counts_matches_between_members(bar, seated):
    for loser, winner in [
        (bar.dona, bar.edu),
        (bar.dona, bar.edu),
        (bar.edu, bar.dona),
        (bar.fabi, bar.dona),
    ]:
        match = seated(users=[loser, winner])
        match.play("e2e4", "e7e5")
        match.act(match.table.seat_of(loser.pk), "resign")
    rows = api(bar.edu).get(f"{bar.api}leaderboards/chess/").json()["results"]
    assert [(row["rank"], row["name"], row["points"], row["games"]) for row in rows] == [
        (1, "edu", 2, 3),
        (2, "dona", 1, 3),
    ]


def test_the_pages_change_a_club_and_let_people_in_and_out(bar):
    dona, fabi = browser(bar.dona), browser(bar.fabi)
    dona.post(f"{bar.page}settings/", {"name": "Bar Novo", "notice": "<b>Sexta</b>", "joining": "open"})
    assert "&lt;b&gt;Sexta" in fabi.post(f"{bar.page}join/", follow=True).text
    assert bar.club.join_code not in dona.post(f"{bar.page}link/", follow=True).text
    assert fabi.post(f"{bar.page}members/fabi/").url == "/clubs/"
    dona.post(f"{bar.page}members/edu/")
    assert bar.roles() == {"dona": "owner"}


def test_a_name_is_kept_on_one_line_and_can_be_seen(bar):
    dona = api(bar.dona)
    for send, address in ((dona.post, "/api/v1/clubs/"), (dona.patch, bar.api)):
        assert send(address, {"name": "Bar\ndo  Zé\u200b"}).json()["name"] == "Bar do Zé"
        refused = send(address, {"name": "\u200b"})
        assert (refused.status_code, refused.json()["field"]) == (400, "name")


def test_an_id_too_large_for_the_database_is_no_club(bar):
    assert api(bar.dona).get(f"/api/v1/clubs/{2**63}/").json()["code"] == "not_found"
    assert browser(bar.dona).get(f"/clubs/{2**63}/").status_code == 404


def test_a_member_reports_the_notice_once_and_the_moderators_keep_its_words(bar):
    route = f"{bar.page}report/"
    browser(bar.edu).post(route)
    membership.change(bar.club, notice="Compre seguidores")
    browser(bar.fabi).post(route)
    assert not Report.objects.exists()
    assert route in browser(bar.edu).get(bar.page).content.decode()
    for _ in range(2):
        browser(bar.edu).post(route)
    membership.change(bar.club, notice="")
    report = Report.objects.get()
    assert (report.reporter, report.player) == (bar.edu, bar.dona)
    assert report.details.endswith("Compre seguidores")
