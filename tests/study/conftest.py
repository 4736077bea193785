from concurrent.futures import Future

import pytest
from rest_framework.test import APIClient

from games.analysis import analyse
from games.analysis.pool import Pool
from study import engine
from study.reviews import queue


class InlinePool(Pool):
    """The real engines, briefly and in this process."""

    def submit(self, task, *arguments):
        future = Future()
        if task is analyse:
            arguments = (*arguments[:4], 0.02, *arguments[5:])
        try:
            future.set_result(task(*arguments))
        except Exception as error:
            future.set_exception(error)
        return future


@pytest.fixture
def inline_engine(monkeypatch):
    pool = InlinePool()
    monkeypatch.setattr(engine, "pool", lambda: pool)
    monkeypatch.setattr(queue, "when_done", [])
    queue._best_line.cache_clear()
    return pool


@pytest.fixture
def api(db):
    def call(user, method, route, body=None):
        client = APIClient(HTTP_ACCEPT_LANGUAGE="en")
        client.force_authenticate(user)
        return getattr(client, method)(f"/api/v1/{route}", body, format="json")

    return call
