"""The host's powers in the waiting room, and an evening that goes on from one link."""

import time

import pytest
from rest_framework.test import APIClient

from accounts.refusals import Refusal
from accounts.social.models import Teaching
from matches import store
from matches.audit import logs
from matches.core import hosting
from matches.lobby.rematch import evenings
from matches.play import services
from matches.play.commits import perform
from tests.support.tables import TURN, Seated


class Room:
    def __init__(self, make_user, game, people, **terms):
        self.users = [make_user(is_guest=not terms.get("rated")) for _ in range(people)]
        self.id = services.open_table(self.users[0], game, private=True, **terms).id
        for user in self.users[1:]:
            services.join(self.id, user)

    def post(self, route, by=0, **body):
        client = APIClient()
        client.force_authenticate(self.users[by])
        return client.post(f"/api/v1/matches/{self.id}/{route}/", body).data


@pytest.fixture
def room(make_user):
    return lambda *arguments, **terms: Room(make_user, *arguments, **terms)


@pytest.mark.parametrize(
    ("game", "people", "terms", "bots"),
    [
        ("uno", 3, {"seats": 8}, 0),
        ("truco", 3, {"seats": 6}, 1),
        ("truco", 2, {"seats": 4}, 0),
        ("truco", 2, {"seats": 6, "options": {"signals": True}}, 2),
        ("chess", 1, {}, 1),
    ],
)
def test_the_host_starts_with_who_is_here(room, game, people, terms, bots):
    table = room(game, people, **terms)
    started = table.post("start")
    assert (started["status"], started["seats"]) == ("playing", people + bots)
    assert sum(player["bot"] for player in started["players"]) == bots
    assert (
        store.read_through([table.id])[0].play.state.open_view()
        == store.load(table.id).play.state.open_view()
    )
    assert list(logs.check([table.id])) == []
    assert table.post("start")["code"] == "already_started"


def test_a_host_who_starts_before_sitting_down_is_the_last_to_join(room):
    table = room("uno", 3, seats=5, join=False)
    assert table.post("start")["status"] == "playing"
    players = store.read_through([table.id])[0].players
    assert sorted((player.arrival, player.creator) for player in players) == [
        (0, False),
        (1, False),
        (2, True),
    ]


@pytest.mark.parametrize(("route", "body"), [("start", {}), ("seats", {"seats": 3})])
def test_no_clock_starts_on_someone_who_is_elsewhere_unless_the_host_leaves_them_out(
    room, make_user, route, body
):
    table, absent = room("uno", 2, seats=5, clock=TURN, wait=True), make_user()
    services.join(table.id, absent, wait=True)
    waiting = table.post(route, **body)
    assert (waiting["status"], waiting["seats"]) == ("open", 3)
    assert [player["presence"] for player in waiting["players"]] == ["joined", "joined", "away"]
    started = table.post("start")
    assert (started["status"], started["seats"]) == ("playing", 2)


def test_the_host_arranges_seats_and_partners(room, make_user):
    table = room("truco", 4, seats=6)
    assert table.post("seats", seats=2)["code"] == table.post("seats", seats=5)["code"] == "invalid_seats"
    assert len(table.post("remove", seat=1)["players"]) == 3
    table.post("partners", seat=3, with_seat=2)
    assert table.post("seats", seats=4)["status"] == "open"
    started = services.join(table.id, make_user())
    assert started.seat_of(table.users[2].pk) % 2 == started.seat_of(table.users[3].pk) % 2


def test_only_the_host_of_an_unrated_table_does_and_only_on_what_they_saw(room):
    table, rated = room("uno", 3, seats=5), room("uno", 2, seats=3, rated=True, clock=TURN)
    refused = [
        table.post("remove", by=1, seat=2),
        table.post("remove", seat=0),
        table.post("remove", seat=4),
        table.post("remove", seat=1, version=1),
        rated.post("start"),
    ]
    codes = ["not_creator", "invalid_seat", "invalid_seat", "stale", "cannot_be_rated"]
    assert [each["code"] for each in refused] == codes


def test_an_evening_keeps_its_link_and_its_score_while_people_come_and_go(room, make_user, client, clock):
    first = room("uno", 2, seats=2)
    (ana, bia), caio, link = first.users, make_user(), f"/m/{first.id}/"
    services.act(first.id, ana, 0, "resign")
    second = first.post("evening", by=1)
    assert (first.post("evening")["id"], second["seats"], len(second["players"])) == (second["id"], 4, 1)
    assert client.get(link).url == f"/m/{second['id']}/"
    assert client.get(link, headers={"Referer": "http://testserver/u/ana/"}).status_code == 200
    assert client.get(f"/m/{second['id']}/").context["link"].endswith(link)

    for user in (bia, caio):
        services.join(second["id"], user)
    first.id = second["id"]
    first.post("start", by=1)
    match = Seated(store.load(first.id), [bia, caio])
    over = services.act(match.id, caio, 0, "resign")
    tally = {row.name: (row.wins, row.played) for row in evenings.tally(over)}
    assert tally == {bia.username: (2, 2), ana.username: (0, 1), caio.username: (0, 1)}
    clock.shift(evenings.LASTS_SECONDS + 1)
    assert client.get(link).status_code == 200


def test_an_evening_shows_no_pupil_to_anyone_outside_the_class(seated, make_user, client):
    teacher, outsider = make_user(), make_user()
    pupil = make_user(classroom=1, real_name="Lia Prado")
    Teaching.objects.create(classroom=1, teacher=teacher)
    first = seated("uno", [teacher, outsider], seats=2, private=True)
    first.act(0, "resign")
    second = evenings.go_on(first.id, teacher)
    for user in (teacher, pupil):
        services.join(second.id, user)
    assert client.get(f"/m/{first.id}/").status_code == 200
    assert client.get(f"/api/v1/matches/{first.id}/rematch/").json()["rematch"] is None
    with pytest.raises(Refusal) as refused:
        evenings.go_on(first.id, outsider)
    assert refused.value.status == 404

    perform(second.id, lambda table: hosting.start_now(table, 1, time.time()))
    services.act(second.id, pupil, 0, "resign")
    third = evenings.go_on(second.id, teacher)
    for route in (f"/m/{third.id}/", f"/api/v1/matches/{third.id}/rematch/"):
        assert outsider.username in client.get(route).text
        assert "Lia Prado" not in client.get(route).text
    assert "Lia Prado" in [row.name for row in evenings.tally(third, teacher)]


def test_our_rules_are_offered_again(seated, make_user, client):
    ana = make_user()
    client.force_login(ana)
    seated("uno", [ana], seats=2, rules="official", options={"seven_zero": True}).act(0, "resign")
    offered = client.get("/new/?game=uno").context["our_rules"]
    form = client.get(f"/new/?game=uno&{offered.query.urlencode()}").context["form"]
    assert (form["rules"].value(), form["official-seven_zero"].value()) == ("official", "True")
    assert client.get("/new/?game=truco").context["our_rules"] is None


def test_the_bots_that_a_start_seats_count_against_the_hosts_limit(room, settings, clock):
    table = room("truco", 2, seats=6, options={"signals": True})
    settings.RATE_LIMITS, settings.LIMITS = True, settings.LIMITS | {"bot_seats": (1, 60)}
    assert table.post("start", by=1)["code"] == "not_creator"
    assert table.post("start")["code"] == "rate_limited"
    assert len(store.load(table.id).players) == 2
    assert room("uno", 2, seats=4).post("start")["status"] == "playing"
    assert room("chess", 1).post("start")["status"] == "playing"
