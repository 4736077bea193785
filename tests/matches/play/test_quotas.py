import gc

import pytest
from django.db import connection

from accounts.refusals import Refusal
from matches.live.census import FADE_SECONDS, Census
from matches.play import services
from matches.store import cache as tables


@pytest.fixture(autouse=True)
def _limits_on(settings, clock):
    settings.RATE_LIMITS = True


def refusal(function, *arguments, **options):
    with pytest.raises(Refusal) as refused:
        function(*arguments, **options)
    assert refused.value.status == 429
    return refused.value.code


def test_open_tables(make_user, settings):
    settings.CAPS = settings.CAPS | {"open_tables": 2}
    ana = make_user()
    first, _ = (services.open_table(ana, "chess") for _ in range(2))
    assert refusal(services.open_table, ana, "chess") == "too_many_tables"
    assert services.open_table(ana, "chess", bots=[1]).status == "playing"
    services.leave(first.id, ana)
    assert services.open_table(ana, "chess").status == "open"


def test_running_matches_count_seats_taken_but_not_invitations(make_user, settings):
    settings.CAPS = settings.CAPS | {"running_matches": 1}
    ana = make_user("ana")
    invitations = [services.open_table(make_user(), "chess", opponent="ana") for _ in range(2)]
    held = services.open_table(ana, "uno", join=False)
    services.join(held.id, ana)
    assert refusal(services.join, invitations[0].id, ana) == "too_many_matches"
    assert refusal(services.open_table, ana, "chess", bots=[1]) == "too_many_matches"
    services.leave(held.id, ana)
    assert services.join(invitations[0].id, ana).status == "playing"


@pytest.mark.parametrize(
    ("limit", "terms"), [("tables", {}), ("bot_games", {"bots": [1]}), ("challenges", {"opponent": "bia"})]
)
def test_rates_of_opening(make_user, settings, limit, terms):
    settings.LIMITS = settings.LIMITS | {limit: (1, 60)}
    ana, _ = make_user(), make_user("bia")
    services.open_table(ana, "chess", **terms)
    assert refusal(services.open_table, ana, "chess", **terms) == "rate_limited"
    assert services.open_table(make_user(), "chess", **terms)
    settings.RATE_LIMITS = False
    assert services.open_table(ana, "chess", **terms)


@pytest.mark.parametrize(("limit", "route"), [("hints", "hint"), ("replays", "replay")])
def test_rates_of_costly_reads(seated, settings, limit, route):
    settings.LIMITS = settings.LIMITS | {limit: (1, 60)}
    match = seated()
    statuses = [
        match.client(seat).get(f"/api/v1/matches/{match.id}/{route}/").status_code for seat in (0, 0, 1)
    ]
    assert [status == 429 for status in statuses] == [False, True, False]


def test_sockets_are_counted_across_processes_and_a_dead_ones_fade(settings, clock):
    settings.CAPS = settings.CAPS | {"sockets_per_user": 3}
    ana, (here, *others) = ("sockets_per_user", 1), (Census(), Census(), Census())
    for process in (*others, here):
        process.enter(ana)
        process.elsewhere = process.exchange(dict(process.here))
    assert refusal(here.enter, ana) == "too_many_sockets"
    here.enter(("sockets_per_user", 2))
    clock.shift(FADE_SECONDS + 1)
    here.elsewhere = here.exchange(dict(here.here))
    here.enter(ana)
    assert here.here[ana] == 2


def test_matches_that_are_left_do_not_stay_in_memory(
    make_user, monkeypatch, django_capture_on_commit_callbacks
):
    monkeypatch.setattr(tables, "SIZE", 3)
    tables.clear()
    ana = make_user()
    with django_capture_on_commit_callbacks(execute=True) as callbacks:
        ids = [services.open_table(ana, "chess").id for _ in range(10)]
    callbacks.clear()
    connection.run_on_commit.clear()  # the test's own transaction never commits
    gc.collect()
    assert [match_id for match_id in ids if tables.get(match_id)] == ids[-3:]
