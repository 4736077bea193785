import os

import pytest

from tests.support.clients import Client, receive
from tests.support.server import Server

REDIS_URL = os.environ.get("MESA_TEST_REDIS_URL")


@pytest.mark.slow
@pytest.mark.skipif(not REDIS_URL, reason="Redis is not running: see scripts/with-services")
def test_news_crosses_from_one_process_to_another():
    env = {"REDIS_URL": REDIS_URL}
    with Server(env=env) as one, Server(one.data_dir, env=env) as two:
        ana = Client.registered(one, "ana")
        with Client(two).socket(path="lobby/") as lobby:
            lobby.send('{"type": "ping"}')
            receive(lobby)
            match_id = ana.post("matches/", {"game": "chess"})["id"]
            assert receive(lobby) == {"type": "lobby"}  # no resync sends this one
        with Client(two).socket(match_id) as table:
            assert receive(table)["status"] == "open"
            Client.registered(one, "bia").post(f"matches/{match_id}/join/")
            assert receive(table)["status"] == "playing"
