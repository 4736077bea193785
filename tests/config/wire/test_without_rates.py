"""MESA_RATE_LIMITS=off lifts no bound on memory."""

import json
import socket

import pytest
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from tests.support.clients import Client, until
from tests.support.server import PATIENCE


def test_a_socket_that_never_reads_is_dropped(server):
    protocol = ClientProtocol(parse_uri(f"{server.ws_url}/ws/lobby/"))
    protocol.send_request(protocol.connect())
    pings = Frame(Opcode.PING, b"x" * 125).serialize(mask=True) * 1000
    with socket.socket() as line:
        line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        line.settimeout(PATIENCE)
        line.connect(("127.0.0.1", server.port))
        line.sendall(b"".join(protocol.data_to_send()))
        assert line.recv(4096).startswith(b"HTTP/1.1 101")
        with pytest.raises(ConnectionError):
            for _ in range(400):  # 50 MB of pongs
                line.sendall(pings)


def test_messages_cannot_pile_up_behind_a_slow_one(server):
    ana = Client.registered(server, "hoarder")
    match_id = ana.post("matches/", {"game": "chess"})["id"]
    act = Frame(Opcode.TEXT, json.dumps({"type": "act", "seq": 0, "action": "e2e4"}).encode())
    with ana.socket(match_id) as table, pytest.raises(ConnectionClosed) as closed:
        table.socket.sendall(act.serialize(mask=True) * 1000)
        until(table, lambda message: False)
    assert closed.value.rcvd.code == 4429
