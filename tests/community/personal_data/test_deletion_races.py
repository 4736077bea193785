"""Deleting an account while others reach for it. Run these on PostgreSQL too."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.test import Client

from accounts.models import User
from accounts.social import meeting
from community.personal_data import deletion
from matches import store
from matches.models import Seat
from matches.play import services
from tests.support.tables import BLITZ

pytestmark = pytest.mark.django_db(transaction=True)


def signed_in(user):
    client = Client(raise_request_exception=False, headers={"Accept-Language": "en"})
    client.force_login(user)
    return client


def test_a_deletion_that_fails_resigns_nothing(seated, monkeypatch):
    match = seated(rated=True, clock=BLITZ)
    match.play("e2e4", "e7e5")
    waiting = services.open_table(match.users[0], "chess")
    monkeypatch.setattr(User, "delete", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        deletion.delete_account(match.users[0])
    assert (match.table.status, store.load(waiting.id).status) == ("playing", "open")
    assert match.play("g1f3").seq == 3


@pytest.mark.parametrize("door", ["api", "page"])
def test_following_someone_who_has_just_gone_gets_a_plain_answer(make_user, monkeypatch, door):
    client, leaving = signed_in(make_user()), make_user("Zé")
    monkeypatch.setattr(meeting, "may_meet", lambda *_: deletion.delete_account(leaving) or True)
    if door == "api":
        answer = client.put("/api/v1/me/following/Zé/")
    else:
        answer = client.post("/friends/", {"deed": "follow", "name": "Zé"})
    assert (answer.status_code, "has just left the site" in answer.text) == (404, True)


@pytest.mark.slow
@pytest.mark.parametrize("attempt", range(10))
def test_everyone_at_once(seated, make_user, settings, attempt):
    settings.RATE_LIMITS = False
    leaving, others = make_user("Zé"), [make_user(password=None) for _ in range(6)]
    rated = seated("chess", [leaving, others[0]], rated=True, clock=BLITZ)
    rated.play("e2e4", "e7e5")
    waiting = [services.open_table(leaving, "uno", seats=4) for _ in range(3)]
    theirs = services.open_table(others[4], "uno", seats=4)
    deeds = [
        (others[0], "post", f"matches/{rated.id}/chat/", {"text": "oi"}),
        (others[0], "post", f"matches/{rated.id}/actions/", {"seq": 2, "action": "resign"}),
        (others[1], "put", "me/following/Zé/", {}),
        (others[2], "post", "matches/", {"game": "chess", "opponent": "Zé"}),
        (others[3], "post", f"matches/{waiting[attempt % 3].id}/join/", {}),
        (others[4], "put", "me/blocks/Zé/", {}),
        (others[5], "post", "reports/", {"username": "Zé", "reason": "name"}),
        (leaving, "post", f"matches/{rated.id}/chat/", {"text": "tchau"}),
        (leaving, "post", f"matches/{theirs.id}/join/", {}),
    ]
    clients = [signed_in(user) for user, *_ in deeds]
    ready, gone = threading.Barrier(len(deeds) + 1, timeout=60), threading.Event()

    def keep_asking(client, deed):
        _, method, route, body = deed
        answers = set()
        ready.wait()
        for _ in range(20):
            over = gone.is_set()
            answers.add(getattr(client, method)(f"/api/v1/{route}", body, "application/json").status_code)
            if over:
                break
        connection.close()
        return route, max(answers)

    with ThreadPoolExecutor(len(deeds)) as pool:
        asking = pool.map(keep_asking, clients, deeds)
        ready.wait()
        try:
            deletion.delete_account(leaving)
        finally:
            gone.set()
        assert [(route, status) for route, status in asking if status >= 500] == []
    assert not User.objects.named("Zé").exists()
    assert not Seat.objects.filter(user=None, bot_level=None, active=True).exists()
