from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
from django.db import connection, transaction
from django.utils import timezone

from accounts.models import User
from games.ratings.models import Rating
from games.ratings.services import RatingChange, Standing, current_ratings, rate


def people(count):
    return [User.objects.create(username=f"player{n}").pk for n in range(count)]


def beat(winner, loser, now=None):
    return rate(
        "chess", "live", [Standing(winner, 0, True), Standing(loser, 1, False)], now or timezone.now()
    )


def test_a_rating_belongs_to_one_game_and_pace(db):
    a, b, c = people(3)
    changes = beat(a, b)
    assert changes[a].after - 1500 == pytest.approx(1500 - changes[b].after)
    assert current_ratings("chess", "live", [a, c]) == {a: changes[a].after, c: 1500}
    assert current_ratings("chess", "correspondence", [a]) == {a: 1500}
    assert current_ratings("uno", "live", [a]) == {a: 1500}


def test_with_no_opponent_left_nothing_changes(db):
    (a,) = people(1)
    assert rate("chess", "live", [Standing(a, 0, True)], timezone.now()) == {a: RatingChange(1500, 1500)}
    assert not Rating.objects.exists()


@pytest.mark.parametrize(
    ("games", "deviation", "days_ago", "provisional"),
    [(8, 60, 0, True), (9, 60, 0, False), (50, 130, 0, True), (50, 60, 300, False), (50, 60, 500, True)],
)
def test_who_is_provisional_after_one_more_match(db, games, deviation, days_ago, provisional):
    a, b = people(2)
    then = timezone.now() - timedelta(days=days_ago)
    Rating.objects.create(
        user_id=a, game="chess", pace="live", games=games, deviation=deviation, played_at=then
    )
    beat(a, b, then)
    assert Rating.objects.get(user=a).provisional is provisional


def test_a_rating_moves_further_after_time_away(db):
    a, b, c, d = people(4)
    now = timezone.now()
    for user, days in ((a, 0), (c, 365)):
        played = now - timedelta(days=days)
        Rating.objects.create(user_id=user, game="chess", pace="live", deviation=60, played_at=played)
    assert beat(c, d, now)[c].after > beat(a, b, now)[a].after + 10


def test_first_matches_ending_together_are_all_counted(transactional_db):
    a, b, c = people(3)
    pairs = [(a, b), (b, c), (c, a), (b, a)]
    together = Barrier(len(pairs))

    def finish(pair):
        try:
            together.wait()
            with transaction.atomic():
                return beat(*pair)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(pairs)) as pool:
        results = list(pool.map(finish, pairs))
    for row in Rating.objects.all():
        own = [result[row.user_id] for result in results if row.user_id in result]
        assert row.games == len(own)
        assert row.rating == pytest.approx(1500 + sum(change.after - change.before for change in own))
