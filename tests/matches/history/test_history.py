import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from matches.history import graph
from matches.history.models import Summary
from matches.models import Match, Seat
from tests.support.tables import BLITZ

pytestmark = pytest.mark.django_db
HISTORY = "/api/v1/users/João/matches/"


@pytest.fixture
def joao(client, make_user):
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
    return make_user("João")


@pytest.fixture
def beat(seated):
    def finish(winner, loser, game="chess", **terms):
        match = seated(game, [winner, loser], **terms)
        match.act(match.table.seat_of(loser.pk), "resign")
        return match.id

    return finish


def store_matches(users, numbers, game="chess"):
    """Finished matches that seat 0's side won, all at the same instant."""
    when = timezone.now()
    terms = {"game": game, "finished_at": when}
    matches = Match.objects.bulk_create(
        Match(id=f"m{n}", status="finished", reason="timeout", created_at=when, **terms) for n in numbers
    )
    Summary.objects.bulk_create(Summary(match=match, length=0) for match in matches)
    Seat.objects.bulk_create(
        Seat(match=match, number=n, user=user, result=("win", "loss")[n % 2], active=False, **terms)
        for match in matches
        for n, user in enumerate(users)
    )


def ids(client, **query):
    return [row["id"] for row in client.get(HISTORY, query).json()["results"]]


def test_a_rated_match_is_in_the_profile_and_the_history(client, joao, make_user, beat):
    match = beat(joao, make_user("bia"), rated=True, clock=BLITZ)
    profile = client.get("/api/v1/users/JOA\u0303O/").json()
    assert profile["username"] == "João"
    assert profile["ratings"] == [
        {"game": "chess", "pace": "live", "rating": 1662, "deviation": 290, "games": 1, "provisional": True}
        | {"rank": 1}
    ]
    assert profile["records"] == [{"game": "chess", "wins": 1, "draws": 0, "losses": 0}]
    (row,) = client.get(HISTORY).json()["results"]
    assert (row["id"], row["result"], row["rating"], row["rating_change"]) == (match, "win", 1500, 162)
    assert row["outcome"] == {"winners": [row["seat"]], "reason": "resignation"}
    assert {p["username"]: p["rating_change"] for p in row["players"]} == {"João": 162, "bia": -162}
    page = client.get("/u/joão/").text
    for part in (f'href="/m/{match}/"', "Against bia", "+162", "From 1500 to 1662", "?opponent=Jo%C3%A3o"):
        assert part in page


def test_filters(client, joao, make_user, beat, seated):
    bia, caio = make_user("bia"), make_user("caio")
    won, lost, damas = beat(joao, bia), beat(caio, joao), beat(joao, caio, "draughts")
    seated("chess", [joao, bia])
    seated("chess", [joao, bia]).act(0, "abort")
    assert ids(client) == [damas, lost, won]
    assert ids(client, game="chess") == [lost, won]
    assert ids(client, result="win") == [damas, won]
    assert ids(client, opponent=" @CAIO ", result="loss") == [lost]
    assert ids(client, opponent="ninguém") == ids(client, opponent="João") == []
    assert [seat.match_id for seat in client.get("/u/João/?opponent=bia").context["seats"]] == [won]


def test_a_partner_is_not_an_opponent(client, joao, make_user):
    store_matches([joao, make_user("bia"), make_user("par"), None], [1], "truco")
    assert (ids(client, opponent="bia"), ids(client, opponent="par")) == (["m1"], [])
    assert "With par against bia, Deleted account" in client.get("/u/João/").text
    assert client.get(HISTORY).json()["results"][0]["players"][3]["username"] is None


def test_a_private_match_is_listed_only_to_its_players(client, joao, make_user, beat):
    bia = make_user("bia")
    match = beat(joao, bia, private=True)
    for viewer, sees in ((None, False), (make_user(), False), (bia, True), (joao, True)):
        if viewer:
            client.force_login(viewer)
        assert (match in ids(client)) is sees
        assert (match in client.get("/u/João/").text) is sees


def test_pages_list_each_match_once(client, joao, make_user):
    store_matches([joao, make_user()], range(60))
    seen, url = [], HISTORY
    while url:
        body = client.get(url).json()
        seen, url = seen + [row["id"] for row in body["results"]], body["next"]
    assert sorted(seen) == sorted(f"m{n}" for n in range(60))
    older = client.get(client.get("/u/João/?result=win").context["older"])
    assert [seat.match_id for seat in older.context["seats"]] == seen[25:50]


@pytest.mark.parametrize("query", [{"game": "go"}, {"result": "\0"}, {"opponent": "a\0"}, {"cursor": "cD14"}])
def test_a_bad_query(client, joao, query):
    assert client.get(HISTORY, query).status_code == 400
    assert client.get("/u/João/", query, follow=True).status_code == 200


@pytest.mark.parametrize(
    "path", ["/u/%00/", "/u/nobody/", "/api/v1/users/nobody/", "/api/v1/users/%00/matches/"]
)
def test_an_unknown_player(client, path):
    assert client.get(path).status_code == 404


@pytest.mark.parametrize("url", [HISTORY, "/u/João/"])
def test_as_many_queries_at_1000_matches_as_at_10(client, joao, make_user, django_assert_num_queries, url):
    users = [joao, make_user()]
    store_matches(users, range(10))
    with CaptureQueriesContext(connection) as few:
        assert "m9" in client.get(url).text
    count = len(few)
    store_matches(users, range(10, 1000))
    with django_assert_num_queries(count):
        assert "m34" in client.get(url).text


def test_the_graph_spans_its_gridlines():
    drawn = graph.draw([1500, 1662.3, 1580])
    assert [line.rating for line in drawn.gridlines] == [1500, 1550, 1600, 1650, 1700]
    assert drawn.line == "40,140 186,35 332,88"
    assert graph.draw([1500, 1500]).line == "40,140 332,140"
