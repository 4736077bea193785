import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from rest_framework.test import APIClient

from matches.play import services

MARK = 'class="unread-mark">'


@pytest.fixture
def ana(reader, march):
    client = APIClient()
    client.force_login(reader("ana"))
    return client


@pytest.fixture
def invite(ana, make_user, wait):
    def send():
        table = services.open_table(make_user(), "chess", opponent="ana")
        wait()
        return table

    return send


def test_the_header_is_marked_until_the_list_is_opened(ana, invite):
    assert MARK not in ana.get("/lobby/").text
    table = invite()
    assert MARK in ana.get("/lobby/").text
    page = ana.get("/notices/").text
    assert f'<a href="/m/{table.id}/">player1 invites you to play Chess</a>' in page
    assert 'class="unread"' in page and MARK not in page
    assert 'class="unread"' not in ana.get("/notices/").text


def test_opening_a_table_reads_its_notices_alone(ana, invite):
    first, second = invite(), invite()
    ana.get(f"/m/{first.id}/")
    rows = ana.get("/api/v1/me/notices/").json()["results"]
    assert [(row["match"], row["read"]) for row in rows] == [(second.id, False), (first.id, True)]
    assert ana.post("/api/v1/me/notices/read/").status_code == 204
    assert MARK not in ana.get("/lobby/").text


def test_nobody_else_sees_them(invite, make_user):
    invite()
    other = APIClient()
    assert other.get("/api/v1/me/notices/").status_code == 401
    other.force_authenticate(make_user())
    assert other.get("/api/v1/me/notices/").json() == {"results": [], "next": None}


def test_the_list_makes_as_many_queries_for_many_as_for_one(ana, invite):
    def count():
        with CaptureQueriesContext(connection) as queries:
            ana.get("/notices/")
        return len(queries)

    invite()
    one = count()
    for _ in range(5):
        invite()
    assert count() <= one


def test_mail_is_chosen_through_the_api(ana):
    route = "/api/v1/me/notices/settings/"
    assert ana.put(route, {"mail": "weekly"}).status_code == 400
    ana.put(route, {"mail": "daily"})
    assert ana.get(route).json()["mail"] == "daily"
