"""Real `serve` processes: side by side, killed, and told to stop."""

import json
import os
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from websockets import ConnectionClosed

from benchmarks.faults.stack import Stack, missing_programs
from tests.support.clients import Client, receive, until
from tests.support.server import MANAGE, PATIENCE, Server

pytestmark = pytest.mark.slow
needs_services = pytest.mark.skipif(missing_programs(False), reason="It needs PostgreSQL, Redis and prlimit")


def start_match(server, **terms):
    """The id, and White's and Black's clients."""
    ana, bia = Client.registered(server, "ana"), Client.registered(server, "bia")
    match_id = ana.post("matches/", {"game": "chess", **terms})["id"]
    return match_id, *((ana, bia) if bia.post(f"matches/{match_id}/join/")["you"] else (bia, ana))


def send(socket, seq, action):
    socket.send(json.dumps({"type": "act", "seq": seq, "action": action}))


def reached(socket, seq):
    return until(socket, lambda message: message["type"] == "snapshot" and message["seq"] >= seq)


def eventually(condition):
    give_up_at = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < give_up_at
        time.sleep(0.05)


def refusal_to_join(server, **env):
    command = [*MANAGE, "serve", "--port", "0"]
    done = subprocess.run(command, env=server.env | env, capture_output=True, text=True, timeout=PATIENCE)
    assert done.returncode == 1
    assert len(done.stderr.splitlines()) == 1
    return done.stderr


@pytest.fixture
def stack(request):
    stack = Stack(servers=2, sqlite=request.param == "sqlite")
    try:
        stack.start_storage()
        with ThreadPoolExecutor(2) as together:
            list(together.map(Server.start, stack.servers))
        yield stack
    finally:
        stack.stop()
        stack.remove()


@needs_services
@pytest.mark.parametrize("stack", ["sqlite"], indirect=True)
def test_processes_that_start_together_migrate_once_and_turn_away_a_misfit(stack):
    assert sum("Preparing the database" in server.output for server in stack.servers) == 1
    assert "set the same REDIS_URL" in refusal_to_join(stack.servers[0], REDIS_URL="")


@needs_services
@pytest.mark.parametrize("stack", ["postgresql"], indirect=True)
def test_two_players_finish_a_game_though_a_process_is_killed_and_the_database_crashes(stack):
    one, two = stack.servers
    assert "different secret key" in refusal_to_join(one, MESA_SECRET_KEY="another machine's own")
    match_id, white, black = start_match(one, rated=True, clock={"kind": "days", "days": 1})
    black.server = two
    with black.socket(match_id) as blacks:
        with white.socket(match_id) as whites:
            send(whites, 0, "f2f3")
            reached(blacks, 1)
            send(blacks, 1, "e7e5")
            reached(whites, 2)
            send(whites, 2, "g2g4")
            one.kill()
        white.server = two
        with white.socket(match_id) as whites:
            send(whites, 2, "g2g4")
            reached(blacks, 3)

            stack.postgres.stop()
            send(blacks, 3, "d8h4")
            assert until(blacks, lambda message: message["type"] == "error")["code"] == "unavailable"
            assert black.get(f"matches/{match_id}/")["code"] == "unavailable"
            stack.postgres.start()
            eventually(lambda: "code" not in black.get(f"matches/{match_id}/"))

            send(blacks, 3, "d8h4")
            assert reached(whites, 4)["outcome"] == {"winners": [1], "reason": "checkmate"}
    assert len(white.get(f"matches/{match_id}/log/")["results"]) == 4
    assert two.manage("verify") == "Matches: 1. Players: 2. Faults: 0.\n"


def members_of(group):
    """The living processes of a process group."""
    listing = subprocess.run(["ps", "-A", "-o", "pgid=,stat=,args="], capture_output=True, text=True).stdout
    rows = [row.split(None, 2) for row in listing.splitlines()]
    return [command for pgid, state, command in rows if int(pgid) == group and not state.startswith("Z")]


def test_sigterm_finishes_the_commit_under_way_and_the_clock_skips_the_time_off():
    with Server(env={"MESA_BOT_PACE": "0"}) as server:
        match_id, white, black = start_match(server, clock={"kind": "fischer", "base": 300})
        for seq, (player, action) in enumerate([(white, "e2e4"), (black, "e7e5")]):
            player.post(f"matches/{match_id}/actions/", {"seq": seq, "action": action})
        practice = white.post("matches/", {"game": "chess", "bots": [3]})
        white.get(f"matches/{practice['id']}/hint/")
        group = os.getpgid(server.process.pid)
        eventually(lambda: len(members_of(group)) > 1)

        database = closing(sqlite3.connect(Path(server.data_dir, "mesa.sqlite3"), isolation_level=None))
        with white.socket(match_id) as socket, database as rival:
            receive(socket)
            rival.execute("BEGIN IMMEDIATE")  # holds the move's commit back
            send(socket, 2, "g1f3")
            socket.ping().wait(PATIENCE)  # by its answer, the server has read the move
            server.process.terminate()
            with pytest.raises(ConnectionClosed) as closed:
                until(socket, lambda message: False)
        assert (closed.value.rcvd.code, server.process.wait(PATIENCE)) == (4503, 0)
        eventually(lambda: not members_of(group))
        assert "Traceback" not in server.output

        time.sleep(3)  # the outage
        before = time.time()
        server.start()
        eventually(lambda: white.get(f"matches/{match_id}/")["time"]["deadline"] > before + 300)
        assert white.get(f"matches/{match_id}/")["last"]["action"] == "g1f3"
