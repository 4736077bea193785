"""What takes a short cut, and what only looks as if it could, reads and writes as the long way does."""

import json
from http.client import HTTPConnection, parse_headers

import pytest
from django.conf import settings
from websockets.frames import Frame, Opcode

from tests.support.clients import Client, receive

from .test_http import dial, head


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


def test_a_remembered_file_is_answered_as_it_was_the_first_time(site):
    line, answers = HTTPConnection("127.0.0.1", site.port), []
    for headers in ({}, {}, {}, {"Connection": "close"}):
        line.request("GET", "/static/css/home.css", headers={"Accept-Encoding": "gzip"} | headers)
        answer = line.getresponse()
        fields = {name.lower(): value for name, value in answer.getheaders() if name != "Connection"}
        answers.append((answer.status, fields, answer.read()))
    assert answers[0][0] == 200
    assert answers == [answers[0]] * 4
    assert answer.will_close


def test_remembered_files_that_are_asked_for_in_one_breath_all_come_in_order(site):
    files = [f"css/{name}.css" for name in ("base", "tokens", "components")] * 40
    with dial(site, "".join(head(f"/static/{name}", method="GET") for name in files)) as line:
        stream = line.makefile("rb")
        for name in files:
            assert stream.readline().startswith(b"HTTP/1.1 200")
            body = stream.read(int(parse_headers(stream)["Content-Length"]))
            assert body == (settings.ASSETS_DIR / "static" / name).read_bytes()
