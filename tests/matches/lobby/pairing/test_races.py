from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from matches import store
from matches.lobby.pairing import seeks
from matches.lobby.rematch import offers
from matches.models import Match, Seat
from tests.support.tables import BLITZ

pytestmark = pytest.mark.django_db(transaction=True)


def together(work, users):
    """Each on a database connection of its own, as in separate processes."""

    def run(user):
        try:
            return work(user)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(users)) as pool:
        return list(pool.map(run, users))


def test_people_who_seek_together_are_each_paired_once(make_user, clock):
    users = [make_user(password=None) for _ in range(8)]
    for _ in users:
        together(lambda user: seeks.seek(user, "chess", BLITZ), users)
    assert Counter(Seat.objects.values_list("user", flat=True)) == {user.pk: 1 for user in users}


def test_people_who_ask_for_a_rematch_together_get_one_table(seated):
    match = seated("uno", seats=4)
    for seat in range(3):
        match.act(seat, "resign")
    (rematch,) = set(together(lambda user: offers.ask(match.id, user).id, list(match.users.values())))
    assert store.load(rematch).status == "playing" and Match.objects.count() == 2
