"""Matches in progress, and a clock that the test moves."""

import time

import pytest
import time_machine
from rest_framework.test import APIClient

from accounts.refusals import Refusal
from matches import store
from matches.play import services

BLITZ = {"kind": "fischer", "base": 300, "increment": 3}
TURN = {"kind": "turn", "seconds": 30}
ONE_DAY = {"kind": "days", "days": 1}
DAY = 86_400


class Seated:
    """A match, with its users by seat."""

    def __init__(self, table, users):
        self.id = table.id
        self.users = {table.seat_of(user.pk): user for user in users}

    @property
    def table(self):
        return store.load(self.id)

    def act(self, seat, action, seq=None):
        return services.act(self.id, self.users[seat], self.table.seq if seq is None else seq, action)

    def play(self, *actions):
        """Each action, by the first seat to act."""
        for action in actions:
            table = self.act(self.table.to_act[0], action)
        return table

    def refusal(self, seat, action, seq=None):
        with pytest.raises(Refusal) as refused:
            self.act(seat, action, seq)
        return refused.value

    def client(self, seat):
        client = APIClient(HTTP_ACCEPT_LANGUAGE="en")
        client.force_authenticate(self.users.get(seat))
        return client


@pytest.fixture
def seated(make_user):
    """`seated("chess", rated=True, clock=BLITZ)` starts a match between new users, or the given ones."""

    def start(game="chess", users=(), **terms):
        users = list(users) or [make_user()]
        table = services.open_table(users[0], game, **terms)
        users += [
            make_user() for _ in range(table.terms.setup.seats - len(terms.get("bots", ())) - len(users))
        ]
        for user in users[1:]:
            table = services.join(table.id, user)
        return Seated(table, users)

    return start


@pytest.fixture
def clock():
    """Time stands still until `clock.shift(seconds)`."""
    with time_machine.travel(int(time.time()), tick=False) as traveller:
        yield traveller
