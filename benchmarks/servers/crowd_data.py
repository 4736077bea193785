"""Fills a benchmark site with people and long records, and times what needs no server. It prints JSON."""
# ruff: noqa: E402

import json
import statistics
import sys
import time
from collections.abc import Callable, Iterable
from itertools import islice

import django

django.setup()

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.test import Client

from accounts.models import User
from benchmarks.load import games
from matches import store
from matches.core import referee
from matches.core.table import Table
from matches.play import commits, opening, services
from matches.play.arranging import Place, arrange
from matches.store import cache
from tournaments.entering import entries
from tournaments.organising import terms as tournaments

from .mesa import PASSWORD

WEEK = {"kind": "days", "days": 7}
HOUR = {"kind": "fischer", "base": 3600, "increment": 2}


def _users(prefix: str, count: int) -> list[User]:
    password = make_password(PASSWORD)
    return [User.objects.create(username=f"{prefix}{number}", password=password) for number in range(count)]


def _signed_in(user: User) -> Client:
    client = Client(headers={"Host": "127.0.0.1", "Accept-Encoding": "gzip"})
    client.force_login(user)
    return client


def _seat(game: str, users: Iterable[User], **terms: object) -> Table:
    return arrange(opening.settle_terms(game, fixed_seats=True, **terms), [Place(user) for user in users])


def _play(table: Table, moves: Iterable[tuple[int, str]]) -> None:
    moves = iter(moves)
    while some := list(islice(moves, 500)):
        after = table
        for seat, action in some:
            after = referee.act(after, seat, referee.Attempt(after.seq, action, time.time()))
        (change,) = commits.commit([commits.change_to(table, after)])
        table = change.after


def _milliseconds(work: Callable[[], object], cold: bool = False) -> float:
    times = []
    for _ in range(5):
        if cold:
            cache.clear()
        began = time.process_time()
        work()
        times.append(1000 * (time.process_time() - began))
    return statistics.median(times)


def sessions(count: int) -> list[str]:
    return [_signed_in(user).session.session_key for user in _users("reader", count)]


def waiting_tables(count: int) -> None:
    for user in _users("host", count):
        services.open_table(user, "chess", clock=WEEK)


def hall(people: int, pairs: int, plies: int) -> list[object]:
    """The first so many of `person0`, `person1`... sit in pairs at rated tables, two moves in."""
    users, tables = _users("person", people), []
    for number in range(pairs):
        table = _seat("chess", users[2 * number :][:2], clock=HOUR, rated=True)
        moves = games.chess(number % 50, plies)
        _play(table, moves[:2])
        tables.append([table.id, moves])
    return tables


def long_uno(actions: int) -> str:
    table = _seat("uno", _users("uno", 2), seats=2)
    moves = games.script(table.play.state, 0, actions)
    assert len(moves) == actions
    _play(table, [*moves, (0, "resign")])
    return table.id


def history(matches: int, plies: int) -> str:
    users = _users("veteran", 2)
    for number in range(matches):
        _play(_seat("chess", users), [*games.chess(number % 10, plies), (0, "resign")])
    return users[0].username


def takebacks(count: int) -> Callable[[], float]:
    """The milliseconds to read a game whose every move was made, taken back and made again."""
    table, moves = _seat("chess", _users(f"ditherer{count}-", 2)), []
    for seat, action in games.chess(0, count):
        moves += [(seat, action), (seat, "offer:takeback"), (1 - seat, "accept:takeback"), (seat, action)]
    _play(table, moves)
    return lambda: _milliseconds(lambda: store.load(table.id), cold=True)


def inbox(matches: int, plies: int) -> Callable[[], list[float]]:
    """Its milliseconds with nothing in memory, and then with the tables there, and its kilobytes."""
    users = _users("correspondent", 2)
    for number in range(matches):
        _play(_seat("chess", users, clock=WEEK), games.chess(number % 10, plies)[: plies - number % 2])
    client = _signed_in(users[0])
    size = len(client.get("/inbox/", headers={"Accept-Encoding": ""}).content) / 1000
    return lambda: [*(_milliseconds(lambda: client.get("/inbox/"), cold) for cold in (True, False)), size]


def swiss(size: int, rounds: int) -> list[object]:
    """A rated Swiss that waits for its organiser: its id, their session, and a session for each entry."""
    organiser, *players = _users("entrant", size + 1)
    wishes = {"rounds": rounds, "clock": HOUR, "rated": True, "break_seconds": None, "grace_seconds": 3600}
    cup = tournaments.create(organiser, name="Aberto", game="chess", format="swiss", **wishes)
    keys = {entries.enter(cup.pk, user).pk: _signed_in(user).session.session_key for user in players}
    return [cup.pk, _signed_in(organiser).session.session_key, keys]


if __name__ == "__main__":
    work, arguments = globals()[sys.argv[1]], json.loads(sys.argv[2])
    with transaction.atomic():
        result = work(*arguments)
    # A measurement runs after the commit, before which no table is cached.
    print(json.dumps(result() if callable(result) else result))
