"""A whole school behind one address, on the limits that a teacher's Mac or Windows laptop starts with."""

import asyncio
import json
import resource
import socket
from contextlib import AsyncExitStack, ExitStack
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest
from websockets.asyncio.client import connect

from config.wire import descriptors
from tests.support.clients import Client, until
from tests.support.receivers import until as wait_until
from tests.support.server import MANAGE, PATIENCE, Server

KEPT_ALIVE = 6
"""The connections that a browser still holds after loading a page."""
LIMITS_ON = {"MESA_RATE_LIMITS": "on"}
SEAT_PAIRS = """
import json
from django.db import transaction
from knox.models import AuthToken
from accounts.models import User
from matches.play import services
with transaction.atomic():
    pupils = [User.objects.create(username=f"pupil{{number}}") for number in range({count})]
    for host, guest in zip(pupils[::2], pupils[1::2]):
        table = services.open_table(host, "chess")
        services.join(table.id, guest)
        for pupil in (host, guest):
            print(json.dumps([table.id, AuthToken.objects.create(pupil, expiry=None)[1]]))
"""


def under(ulimit):
    return ["sh", "-c", f'ulimit {ulimit} && exec "$@"', "sh", *MANAGE]


@pytest.fixture
def many_files():
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 8192)), hard))
    yield
    resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))


async def fetch_and_keep(server, held):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    held.callback(writer.close)
    writer.write(b"HEAD /static/js/i18n.js HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
    assert (await reader.readuntil(b"\r\n\r\n")).startswith(b"HTTP/1.1 200")


async def open_table(server, held, arriving, match_id, token):
    options = {"additional_headers": {"Authorization": f"Token {token}"}, "proxy": None}
    options |= {"open_timeout": None, "ping_interval": None}
    async with arriving:
        await asyncio.gather(*(fetch_and_keep(server, held) for _ in range(KEPT_ALIVE)))
        await held.enter_async_context(connect(f"{server.ws_url}/ws/lobby/", **options))
        table = await held.enter_async_context(connect(f"{server.ws_url}/ws/matches/{match_id}/", **options))
        return table, json.loads(await table.recv())


async def move(table, seen):
    while seen["seq"] < 2:
        if seen["legal"]:
            await table.send(json.dumps({"type": "act", "seq": seen["seq"], "action": seen["legal"][0]}))
        while (seen := json.loads(await table.recv()))["type"] != "snapshot":
            assert seen["type"] != "error", seen
    return seen["seq"]


async def all_connect_then_move(server, seats):
    async with asyncio.timeout(2 * PATIENCE), AsyncExitStack() as held:
        arriving = asyncio.Semaphore(10)
        tables = await asyncio.gather(*(open_table(server, held, arriving, *seat) for seat in seats))
        return await asyncio.gather(*(move(*table) for table in tables))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ulimit", "settings_module", "pupils"),
    [
        ("-Sn 256", "config.settings", 300),
        ("-Sn 256", "tests.config.wire.like_windows", 150),
        ("-n 256", "config.settings", 30),
    ],
    ids=["as on a Mac", "as on Windows", "with no way to raise it"],
)
def test_everyone_connects_and_moves(many_files, ulimit, settings_module, pupils):
    server = Server(env=LIMITS_ON | {"DJANGO_SETTINGS_MODULE": settings_module}, command=under(ulimit))
    seats = [json.loads(line) for line in server.python(SEAT_PAIRS.format(count=pupils)).splitlines()]
    with server:
        assert asyncio.run(all_connect_then_move(server, seats)) == [2] * pupils
    assert "Traceback" not in server.output and "site is full" not in server.output


@pytest.mark.slow
def test_a_full_process_says_so_and_its_players_play_on():
    with Server(command=under("-n 160")) as server, ExitStack() as held:
        assert "only 32 connections, enough for about 16 people" in server.output
        ana = Client.registered(server, "ana")
        table = held.enter_context(ana.socket(ana.post("matches/", {"game": "chess", "bots": [1]})["id"]))
        with ExitStack() as crowd:
            for _ in range(31):
                crowd.enter_context(Client(server).socket(path="lobby/"))
            assert ana.get("games/")["code"] == "site_full"
            with pytest.raises(HTTPError) as refused:
                urlopen(Request(server.url, headers={"Accept": "text/html", "Accept-Language": "pt-BR"}))
            assert refused.value.code == 503 and "<p>Este site está lotado" in refused.value.read().decode()
            for _ in range(200):  # more than it has descriptors
                crowd.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            seen = until(table, lambda message: message.get("legal"))
            table.send(json.dumps({"type": "act", "seq": seen["seq"], "action": seen["legal"][0]}))
            until(table, lambda message: message["seq"] > seen["seq"])
        wait_until(lambda: "results" in ana.get("games/"))
    assert server.output.count("site is full") >= 1 and "Traceback" not in server.output


def test_a_mac_that_refuses_a_high_limit_gets_the_next(monkeypatch):
    def set_at_most_10240(kind, limits):
        if limits[0] > 10_240:
            raise ValueError("current limit exceeds maximum limit")

    monkeypatch.setattr(resource, "getrlimit", lambda kind: (256, resource.RLIM_INFINITY))
    monkeypatch.setattr(resource, "setrlimit", set_at_most_10240)
    assert descriptors.make_room() == 10_240 - descriptors.SET_ASIDE
