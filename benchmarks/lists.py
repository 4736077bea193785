"""Times the inbox, history, profile, leaderboard and deadline sweep on a large site, and prints JSON.

`python -m benchmarks lists` runs it on a database of its own for each size. It fills that the first time,
with a player for every ten matches. The player measured has 1,000 finished matches and 20 running ones, and
is ranked near the foot. One match in twenty is in play.
"""

import json
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import django

RUNS = 15
OWN_MATCHES = 1000
PAGES = {
    "inbox": "/inbox/",
    "lobby": "/lobby/",
    "profile": "/u/p0/",
    "history": "/api/v1/users/p0/matches/",
    "history by opponent": "/api/v1/users/p0/matches/?opponent=p1",
    "history, filtered": "/u/p0/?game=chess&pace=live&rated=yes&since=2020-01-01&opening=open-game",
    "head to head": "/api/v1/users/p0/versus/p1/",
    "insights": "/u/p0/insights/",
    "rank": "/api/v1/users/p0/",
    "name search": "/api/v1/players/?q=P1",
    "players": "/players/?q=P1",
    "playing now": "/watch/",
    "playing now, by API": "/api/v1/matches/playing/",
    "leaderboards": "/leaderboards/",
    "leaderboard page": "/leaderboards/chess/live/",
    "leaderboard of friends": "/leaderboards/chess/live/?among=friends",
    "leaderboard of programs": "/leaderboards/chess/live/?programs=yes",
    "risers": "/leaderboards/chess/live/?risers=yes",
    "leaderboard": "/api/v1/leaderboards/chess/live/",
    "leaderboard, far down": "/api/v1/leaderboards/chess/live/?cursor=5000_1_1100.0",
}
AS_A_RIVAL = {"another's profile": "/u/p0/", "another's insights": "/u/p0/insights/"}
OPENING = "e2e4 e7e5 d2d3 d7d6 g1f3 g8f6 b1c3 b8c6 c1e3 c8e6"


def copy(row: Any, numbers: range, **columns: str) -> None:
    """Inserts a copy of a row for each number `n`, with SQL for the columns that differ."""
    from django.db import connection

    meta, quote = row._meta, connection.ops.quote_name
    own = [f.column for f in meta.concrete_fields if not (f.primary_key or f.generated)]
    values = {name: f"t.{quote(name)}" for name in own} | columns
    with connection.cursor() as cursor:
        cursor.execute(
            f"WITH RECURSIVE c(n) AS (SELECT {numbers.start} UNION ALL SELECT n + 1 FROM c "
            f"WHERE n + 1 < {numbers.stop}) INSERT INTO {meta.db_table} ({', '.join(map(quote, values))}) "
            f"SELECT {', '.join(values.values())} FROM c, {meta.db_table} t WHERE t.{meta.pk.column} = %s",
            [row.pk],
        )


def first_players() -> tuple[Any, Any]:
    """The player to measure, and one of their finished matches to copy."""
    from accounts.models import User
    from matches.history.summaries import summary_of
    from matches.models import Match
    from matches.play import services

    me, rival = (User.objects.create_user(f"p{n}", id=n + 1) for n in range(2))
    for _ in range(20):
        services.join(services.open_table(me, "chess", clock={"kind": "days", "days": 7}).id, rival)
        services.open_table(rival, "uno")
    blitz = {"kind": "fischer", "base": 300, "increment": 3}
    table = services.join(services.open_table(me, "chess", rated=True, clock=blitz).id, rival)
    for seq, move in enumerate(OPENING.split()):
        services.act(table.id, me if table.seat_of(me.pk) == seq % 2 else rival, seq, move)
    summary_of(services.act(table.id, rival, 0, "resign")).save()
    return me, Match.objects.get(id=table.id)


def grow(me: Any, match: Any, matches: range) -> None:
    from django.db import connection

    from accounts.social.models import Follow

    players = range(max(2, matches.start // 10), matches.stop // 10)
    name = "'p' || n"
    copy(me, players, id="n + 1", username=name, name_key=name, search_key=name, is_program="n %% 2000 = 7")
    ratings = {"rating": "1600 + (n * 7919) %% 100003 / 100.0", "month_gain": "n %% 300", "games": "20"}
    copy(me.ratings.get(), players, user_id="n + 1", **ratings)
    Follow.objects.bulk_create(Follow(follower=me, followed_id=n + 1) for n in players[:50])
    earlier = {
        "sqlite": "datetime(t.finished_at, -n || ' seconds')",
        "postgresql": "t.finished_at - n * interval '1 second'",
    }[connection.vendor]
    playing = f"n %% 20 = 0 AND n >= {OWN_MATCHES}"
    running = {
        "due_at": f"CASE WHEN {playing} THEN 4e9 + n END",
        "status": f"CASE WHEN {playing} THEN 'playing' ELSE t.status END",
        "reason": f"CASE WHEN {playing} THEN '' ELSE t.reason END",
        "pace": f"CASE WHEN {playing} THEN 'correspondence' ELSE t.pace END",
    }
    copy(match, matches, id="'m' || n", seq="0", started_at=earlier, **running)
    copy(match.summary, matches, match_id="'m' || n")
    for seat in match.seats.all():
        stranger = f"2 + (2 * n + {seat.number}) %% {players.stop - 1}"
        user = f"CASE WHEN n < {OWN_MATCHES} AND t.user_id = 1 THEN 1 ELSE {stranger} END"
        copy(seat, matches, match_id="'m' || n", user_id=user, finished_at=earlier)
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("ANALYZE")


def milliseconds(work: Callable[[], object]) -> float:
    runs = []
    for _ in range(RUNS):
        began = time.perf_counter()
        work()
        runs.append(time.perf_counter() - began)
    return 1000 * statistics.median(runs)


def measure(me: Any) -> dict[str, float]:
    from django.test import Client

    from matches.play import deadlines

    def visits(user: Any, pages: dict[str, str]) -> dict[str, Callable[[], object]]:
        client = Client(HTTP_HOST="localhost")
        client.force_login(user)
        return {name: partial(visit, client, url) for name, url in pages.items()}

    def visit(client: Client, url: str) -> None:
        assert client.get(url).status_code == 200

    works = visits(me, PAGES) | visits(type(me).objects.get(username="p1"), AS_A_RIVAL)
    return {name: milliseconds(work) for name, work in (works | {"deadline sweep": deadlines.sweep}).items()}


def main(matches: int) -> None:
    django.setup()
    from django.core.management import call_command
    from django.db import transaction

    from accounts.models import User

    call_command("migrate", verbosity=0)
    if not User.objects.exists():
        with transaction.atomic():
            grow(*first_players(), range(matches))
    print(json.dumps(measure(User.objects.get(username="p0"))))


if __name__ == "__main__":
    main(int(sys.argv[1]))
