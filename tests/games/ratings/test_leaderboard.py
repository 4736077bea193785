from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import User
from accounts.social import follows
from games.ratings import circles, ranks
from games.ratings.boards import Board
from games.ratings.models import Rating
from games.ratings.services import Standing, rate

API = "/api/v1/leaderboards/chess/live/"
PAGE = "/leaderboards/chess/live/"
pytestmark = pytest.mark.django_db


def rated(ratings, ranked_for_days=100, **user):
    until = None if ranked_for_days is None else timezone.now() + timedelta(days=ranked_for_days)
    users = User.objects.bulk_create(User(username=name, **user) for name in ratings)
    return Rating.objects.bulk_create(
        Rating(user=u, game="chess", pace="live", rating=ratings[u.username], games=12, ranked_until=until)
        for u in users
    )


def test_provisional_and_idle_players_follow_the_ranked_and_the_banned_are_left_out(client):
    rated({"ana": 1400.4, "bia": 1600})
    rated({"novo": 2100}, ranked_for_days=None)
    rated({"sumido": 1900}, ranked_for_days=-1)
    rated({"banido": 2500}, is_active=False)
    body = client.get(API).json()
    assert [(row["rank"], row["username"], row["provisional"]) for row in body["results"]] == [
        (1, "bia", False),
        (2, "ana", False),
        (3, "novo", True),
        (4, "sumido", True),
    ]
    assert body["results"][1] == {
        "rank": 2,
        "username": "ana",
        "rating": 1400,
        "games": 12,
        "provisional": False,
    }
    assert body["next"] is None


def test_pages_list_everyone_once_through_ties(client):
    rated({f"r{n}": 1500 + n % 3 / 7 for n in range(70)})
    rated({f"p{n}": 1662.3108939062977 for n in range(80)}, ranked_for_days=None)
    rows, url = [], API
    while url:
        body = client.get(url).json()
        rows, url = rows + body["results"], body["next"]
    assert [row["rank"] for row in rows] == list(range(1, 151))
    assert len({row["username"] for row in rows}) == 150
    assert [row["provisional"] for row in rows] == [False] * 70 + [True] * 80


@pytest.mark.parametrize("cursor", ["x", "1_1_nan", "1_" + "9" * 30 + "_1.0", "\0", "１_1_1.0"])
def test_a_made_up_cursor(client, cursor):
    assert client.get(API, {"cursor": cursor}).json()["code"] == "invalid_cursor"
    assert client.get(PAGE, {"cursor": cursor}).url == PAGE


@pytest.mark.parametrize("path", ["go/live/", "chess/blitz/"])
def test_an_unknown_board(client, path):
    assert client.get(f"/api/v1/leaderboards/{path}").json()["code"] == "not_found"
    assert client.get(f"/leaderboards/{path}").status_code == 404


@pytest.mark.parametrize("url", [API, PAGE, "/leaderboards/"])
def test_as_many_queries_at_1000_players_as_at_10(client, django_assert_num_queries, url):
    rated({f"a{n}": 1500 + n for n in range(10)})
    with CaptureQueriesContext(connection) as few:
        assert b"a9" in client.get(url).content
    count = len(few)
    rated({f"b{n}": 1600 + n for n in range(990)})
    with django_assert_num_queries(count):
        assert b"b989" in client.get(url).content


def test_the_admin_shows_ratings_and_changes_none(admin_client):
    (rating,) = rated({"ana": 1700})
    base = "/admin/ratings/rating/"
    assert b"ana" in admin_client.get(base).content
    assert admin_client.get(f"{base}{rating.pk}/change/").status_code == 200
    for path in ("add/", f"{rating.pk}/change/", f"{rating.pk}/delete/"):
        assert admin_client.post(base + path, {"post": "yes"}).status_code == 403


def listed(client, url=API, **query):
    return [(row["rank"], row["username"]) for row in client.get(url, query).json()["results"]]


def win(winner, loser):
    sides = [Standing(winner.user_id, 0, True, False), Standing(loser.user_id, 1, False, False)]
    return rate("chess", "live", sides, timezone.now())[winner.user_id]


def test_your_own_place_and_neighbours_need_no_paging(client):
    rated({f"r{n}": 2000 - n // 2 for n in range(1, 200)})
    assert listed(client, around="me") == []
    client.force_login(User.objects.get(username="r131"))
    near = [(n, f"r{n}") for n in range(129, 134)]
    assert listed(client, around="me") == near
    assert listed(client, client.get(API, {"around": "me"}).json()["next"])[0] == (134, "r134")
    assert [(row.rank, row.username) for row in client.get(PAGE).context["near"].rows] == near
    assert "131º lugar" in client.get(PAGE).text and ">131</span>" in client.get("/leaderboards/").text


def test_a_rank_from_the_census_is_the_place_on_the_pages(client, monkeypatch):
    monkeypatch.setattr(ranks, "COUNTED_EXACTLY", 5)
    rated({f"r{n}": 1500 + n % 7 / 3 for n in range(20)})
    rated({f"p{n}": 1662.5 - n % 3 for n in range(9)}, ranked_for_days=None)
    rated({"banido": 2500}, is_active=False), rated({"motor": 2500}, is_program=True)

    def ranked():
        people = Rating.objects.filter(user__is_active=True, user__is_program=False)
        return sorted((ranks.rank(Board("chess", "live"), each), each.user.username) for each in people)

    assert ranked() == listed(client)
    rated({"nova": 1800})
    assert ranked()[:5] == listed(client)[:5]
    ranks.renew_censuses()
    assert ranked() == listed(client)


def test_programs_are_ranked_apart(client):
    rated({"ana": 1400}), rated({"motor": 2800, "fraco": 900}, is_program=True)
    assert listed(client) == [(1, "ana")]
    assert listed(client, programs="yes") == [(1, "motor"), (2, "fraco")]
    assert "motor" not in client.get("/leaderboards/").text


def test_among_friends_and_in_a_circle(client, monkeypatch):
    ana, bia, caio = rated({"ana": 1400, "bia": 1600, "caio": 1800})
    monkeypatch.setattr(circles, "sources", [lambda _: [circles.Circle("club:7", "Clube", [caio.user_id])]])
    assert client.get(API, {"among": "friends"}).status_code == 404
    follows.follow(ana.user, bia.user)
    client.force_login(ana.user)
    assert listed(client, among="friends") == [(1, "bia"), (2, "ana")]
    assert listed(client, among="club:7") == [(1, "caio")]
    assert client.get(PAGE, {"among": "club:8"}).status_code == 404
    assert "?among=club%3A7" in client.get(PAGE).text


def test_someone_long_away_leaves_the_top_until_they_play(client, clock):
    champion, _ = rated({"campeã": 2200, "ana": 1500}, ranked_for_days=400)
    clock.shift(timedelta(days=119))
    (new,) = rated({"novo": 1300}, ranked_for_days=None)
    Rating.objects.filter(user__username="ana").update(played_at=timezone.now())
    assert listed(client)[0] == (1, "campeã")
    clock.shift(timedelta(days=1))
    rows = client.get(API).json()["results"]
    assert [(row["username"], row.get("away")) for row in rows] == [
        ("ana", None),
        ("novo", None),
        ("campeã", True),
    ]
    Rating.objects.update(deviation=60)
    win(champion, new)
    assert listed(client)[0] == (1, "campeã")


def test_the_months_risers_start_afresh_on_the_first(client, clock):
    clock.move_to(datetime(2030, 4, 1, 2, tzinfo=UTC))  # still March in Brasília
    ana, bia, caio = rated({"ana": 1500, "bia": 1500, "caio": 1500})
    first, second = win(ana, bia), win(ana, caio)
    (row,) = client.get(f"{API}risers/").json()["results"]
    assert (row["username"], row["gain"]) == ("ana", round(second.after - first.before))
    assert f"+{row['gain']}" in client.get(PAGE, {"risers": "yes"}).text
    clock.shift(3600)
    assert listed(client, f"{API}risers/") == []
    win(bia, ana)
    assert listed(client, f"{API}risers/") == [(1, "bia")]


def test_an_empty_site_offers_a_game_of_each_kind(client):
    page = client.get("/leaderboards/", headers={"Accept-Language": "en"}).text
    assert (page.count("Open a rated table"), page.count("still free")) == (4, 0)
