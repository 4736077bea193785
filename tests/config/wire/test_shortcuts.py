"""What takes a short cut, and what only looks as if it could, reads and writes as the long way does."""

import json

import pytest
from websockets.frames import Frame, Opcode

from tests.support.clients import Client, receive


@pytest.mark.parametrize("size", [36, 124, 125, 126, 127, 300])
@pytest.mark.parametrize("letter", ["x", "é"])
def test_messages_and_answers_of_lengths_around_the_edges(site_table, size, letter):
    start = '{"type":"act","seq":0,"action":"'
    action = letter * ((size - len(start) - 2) // len(letter.encode()))
    site_table.send(f'{start}{action}"}}')
    assert receive(site_table)["action"] == (action if len(action) <= 200 else None)


def test_a_frame_in_pieces_or_inside_a_message_is_not_mistaken_for_a_whole_one(site_table):
    ping = Frame(Opcode.TEXT, b'{"type": "ping"}').serialize(mask=True)
    for cut in range(1, len(ping)):
        site_table.socket.sendall(ping + ping[:cut])
        assert receive(site_table)["type"] == "pong"
        site_table.socket.sendall(ping[cut:])
        assert receive(site_table)["type"] == "pong"
    site_table.send(['{"type":', json.dumps("ping") + "}"])
    assert receive(site_table)["type"] == "pong"


@pytest.fixture(scope="module")
def site_table(server):
    match_id = Client.registered(server, "shortcuts").post("matches/", {"game": "chess"})["id"]
    with Client(server).socket(match_id) as table:
        receive(table)
        yield table
