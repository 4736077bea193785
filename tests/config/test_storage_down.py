import sqlite3

import pytest
from django.db import OperationalError, connection

from config.locks import FileLock
from matches.play.commits import Request, perform_all
from matches.store import cache


@pytest.fixture
def refuse_queries(db):
    """Call it, and the database answers nothing more. It returns the queries that were tried."""
    tried = []

    def refuse(execute, sql, *rest):
        tried.append(sql)
        raise OperationalError("away") from ConnectionRefusedError()

    yield lambda: connection.execute_wrappers.append(refuse) or tried
    connection.execute_wrappers.remove(refuse)


@pytest.mark.parametrize("signed_in", [False, True])
def test_pages_and_the_api_say_try_again(client, seated, refuse_queries, signed_in):
    match = seated()
    if signed_in:
        client.force_login(match.users[0])
    client.raise_request_exception = False
    refuse_queries()
    for path in ("/lobby/", f"/m/{match.id}/", "/u/player1/"):
        page = client.get(path)
        assert (page.status_code, page["Retry-After"]) == (503, "2")
        assert "Tente de novo em instantes" in page.text
    answer = client.get(f"/api/v1/matches/{match.id}/")
    assert (answer.status_code, answer.json()["code"]) == (503, "unavailable")


def test_a_batch_waits_for_an_absent_database_only_once(seated, refuse_queries):
    requests = [Request(seated().id, lambda table: table) for _ in range(3)]
    cache.clear()
    tried = refuse_queries()
    assert [result.code for result in perform_all(requests)] == ["unavailable"] * 3
    assert len(tried) == 1


def test_a_file_lock_is_alone_only_while_nobody_shares_it(tmp_path):
    one, two, three = (FileLock(tmp_path / "lock") for _ in range(3))
    one.share()
    two.share()
    one.release()
    assert not three.try_alone()
    two.release()
    assert three.try_alone()
    assert not one.try_alone()
    with pytest.raises(sqlite3.OperationalError):
        two.share()
