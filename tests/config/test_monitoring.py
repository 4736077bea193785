import asyncio
import threading
from http.client import HTTPConnection

import pytest
from django.db import OperationalError
from prometheus_client.parser import text_string_to_metric_families

from config.monitoring import readiness, routes
from matches.models import Match
from tests.support.clients import Client, receive
from tests.support.server import Server

TOKEN = {"Authorization": "Bearer segredo"}


@pytest.fixture(scope="module")
def site():
    with Server(env={"MESA_METRICS_TOKEN": "segredo"}) as server:
        yield server


def ask(site, path, headers=None, method="GET"):
    connection = HTTPConnection("127.0.0.1", site.port)
    connection.request(method, path, headers={"Host": "balancer.invalid:81", **(headers or {})})
    with connection.getresponse() as response:
        return response.status, response.read().decode()


def samples(site):
    families = text_string_to_metric_families(ask(site, "/metrics", TOKEN)[1])
    return {" ".join([s.name, *s.labels.values()]): s.value for family in families for s in family.samples}


def test_probes_are_answered_whatever_the_host(site):
    assert ask(site, "/")[0] == 400
    assert ask(site, "/healthz") == (200, "ok\n")
    assert ask(site, "/readyz/") == (200, "ready\n")
    assert ask(site, "/readyz", method="HEAD") == (200, "")


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer segred", "Token segredo", "Bearer é"])
def test_metrics_need_the_token(site, header):
    assert ask(site, "/metrics", {"Authorization": header})[0] == 401


def test_with_no_token_there_is_no_metrics_route(settings):
    settings.METRICS_TOKEN = ""
    routes.install()
    assert not routes.handles({"path": "/metrics"})


def test_metrics_follow_a_match(site):
    ana = Client.registered(site, "ana")
    beto = Client.registered(site, "beto")
    path = f"matches/{(match := ana.post('matches/', {'game': 'chess'}))['id']}/"
    beto.post(f"{path}join/")
    with ana.socket(match["id"]) as socket:
        receive(socket)
        ana.post(f"{path}actions/", {"seq": 0, "action": "resign"})
        found = samples(site)
    assert found["mesa_sockets"] == found["mesa_database_up"] == 1
    assert found["mesa_actions_total player"] == found["mesa_matches_started_total chess"] == 1
    assert found["mesa_matches_ended_total chess finished"] == 1
    assert found["mesa_commit_seconds_count"] == found["mesa_commit_batch_size_sum"] == 3
    assert found["mesa_commit_seconds_sum"] > 0
    assert found["mesa_bot_queue"] == found["mesa_overdue_deadlines"] == 0


def test_a_deadline_that_nobody_sees_to_is_reported(transactional_db, seated):
    from config.monitoring import metrics

    Match.objects.filter(id=seated().id).update(due_at=1)
    assert "\nmesa_overdue_deadlines 1.0\n" in asyncio.run(metrics.report())


async def test_it_is_healthy_but_not_ready_while_the_database_fails(monkeypatch):
    def fail():
        raise OperationalError

    monkeypatch.setattr(Match.objects, "exists", fail)
    assert (await routes.ready({}))[0] == 503
    assert (await routes.health({}))[0] == 200


async def test_a_database_that_hangs_is_not_waited_for(monkeypatch):
    monkeypatch.setattr(readiness, "PATIENCE_SECONDS", 0.01)
    released = threading.Event()
    assert await readiness.ask(released.wait) is None
    released.set()
