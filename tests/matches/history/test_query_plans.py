import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support.tables import BLITZ

PAGES = [
    "/",
    "/lobby/?game=chess",
    "/u/ana/",
    "/u/ana/?game=chess&result=win&opponent=bia",
    "/u/ana/insights/",
    "/watch/?game=chess",
    "/api/v1/players/?q=an",
    "/leaderboards/chess/live/",
    "/leaderboards/chess/live/?risers=yes",
    "/leaderboards/chess/live/?cursor=50_7_1500.0",
]


def unbounded_steps(sql):
    """The steps of a query's plan that read a whole table, or sort a whole leaderboard."""
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(f"SET LOCAL enable_seqscan = off; EXPLAIN {sql}")
            cursor.nextset()
            return [step for (step,) in cursor.fetchall() if "Seq Scan" in step]
        steps = [row[-1] for row in cursor.execute(f"EXPLAIN QUERY PLAN {sql}").fetchall()]
    # A subquery's own steps are listed too, and so is reading the query's own VALUES.
    bounded = "match_lobby|match_to_watch|subquery|CONSTANT ROW|SCAN span"
    scans = [step for step in steps if step.startswith("SCAN") and not re.search(bounded, step)]
    return scans + [step for step in steps if "TEMP B-TREE" in step and '"merit" DESC' in sql]


@pytest.mark.parametrize("url", PAGES)
def test_every_query_of_a_list_starts_from_an_index(client, make_user, seated, url):
    ana, bia = make_user("ana"), make_user("bia")
    match = seated("chess", [ana, bia], rated=True, clock=BLITZ)
    match.act(match.table.seat_of(bia.pk), "resign")
    seated("chess", [ana, bia])
    client.force_login(bia)
    with CaptureQueriesContext(connection) as queries:
        assert client.get(url).status_code == 200
    reads = [query["sql"] for query in queries if query["sql"].startswith("SELECT")]
    assert len(reads) > 3
    assert {sql: steps for sql in reads if (steps := unbounded_steps(sql))} == {}


def test_a_query_with_no_index_is_noticed(db):
    assert unbounded_steps("SELECT id FROM matches_match WHERE reason = 'timeout'")
