from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import User
from games.ratings.models import Rating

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
