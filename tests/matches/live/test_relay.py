import asyncio
import json
import os
import secrets

import pytest
from redis.asyncio import Redis

from matches.live import relay
from tests.support.clients import Client, receive
from tests.support.server import PATIENCE, Server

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


@pytest.mark.skipif(not REDIS_URL, reason="Redis is not running: see scripts/with-services")
async def test_a_process_hears_only_of_what_it_watches_and_its_own_news_stays_at_home(monkeypatch):
    mine, theirs, ours = (f"match:{secrets.token_hex(6)}" for _ in range(3))
    heard = asyncio.Queue()
    async with (
        asyncio.timeout(PATIENCE),
        Redis.from_url(REDIS_URL) as client,
        client.pubsub() as here,
        client.pubsub() as there,
        client.pubsub() as spy,
    ):
        watched = {mine, ours}
        link = relay.Link(client, here, watched)
        monkeypatch.setattr(relay, "_link", link)
        monkeypatch.setattr(relay, "SETTLE_SECONDS", PATIENCE)
        await here.connect()
        await there.subscribe(relay._channel(theirs), relay._channel(ours))
        await spy.psubscribe(*map(relay._channel, (mine, theirs, ours)))
        for channels, count in ((there, 2), (spy, 3)):
            for _ in range(count):
                await channels.get_message(timeout=PATIENCE)
        work = asyncio.gather(link.speak(), link.listen(heard.put))
        await asyncio.gather(relay.settled(mine), relay.settled(ours))

        for topic in (mine, theirs, ours):
            relay.send({"topic": topic})
        published = [(await spy.get_message(timeout=PATIENCE))["channel"].decode() for _ in range(2)]
        assert published == [relay._channel(theirs), relay._channel(ours)]

        watched.remove(mine)
        relay.review(mine)
        while (await client.pubsub_numsub(relay._channel(mine)))[0][1]:
            await asyncio.sleep(0.01)
        for topic in (mine, theirs, ours):
            await client.publish(relay._channel(topic), json.dumps(["another", {"topic": topic}]))
        assert await heard.get() == [{"topic": ours}]
        work.cancel()
