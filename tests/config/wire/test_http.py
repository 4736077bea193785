"""Oversized, slow and deaf HTTP clients, against the real server."""

import json
import select
import socket
from contextlib import ExitStack, suppress
from http.client import HTTPResponse

import pytest

from tests.support.server import PATIENCE

JSON = "Content-Type: application/json\r\nAccept-Language: en\r\n"


def dial(site, text=""):
    line = socket.create_connection(("127.0.0.1", site.port), timeout=PATIENCE)
    line.sendall(text.encode())
    return line


def head(path, headers="", method="POST"):
    return f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{headers}\r\n"


def answer(line):
    with HTTPResponse(line) as response:
        response.begin()
        return response.status, json.loads(response.read())


@pytest.mark.parametrize("path", ["/api/v1/users/", "/accounts/login/", "/api/v1/imports/"])
@pytest.mark.parametrize("expect", ["", "Expect: 100-continue\r\n"])
def test_a_huge_body_is_refused_before_a_byte_of_it_is_sent(site, path, expect):
    with dial(site, head(path, f"{JSON}{expect}Content-Length: {10**12}\r\n")) as line:
        assert answer(line) == (413, {"code": "too_large", "detail": "The request is too large."})


def test_a_client_that_sends_it_all_before_reading_still_gets_the_answer(site):
    assert site.players[0].post("matches/", {"game": "x" * 8_000_000})["code"] == "too_large"


def test_a_chunked_body_is_refused_while_it_is_still_coming(site):
    with dial(site, head("/api/v1/users/", f"{JSON}Transfer-Encoding: chunked\r\n")) as line:
        line.sendall((b"1000\r\n" + b" " * 4096 + b"\r\n") * 65)
        assert answer(line)[0] == 413


def test_an_import_may_be_five_megabytes(site):
    game = "1. e4 e5 1-0\n".ljust(5 * 2**20)
    with dial(site, head("/api/v1/imports/", f"Content-Length: {len(game)}\r\n") + game) as line:
        status, body = answer(line)
    assert (status, len(body["games"])) == (200, 1)


@pytest.mark.slow
def test_idle_and_trickling_connections_are_closed(site):
    with (
        dial(site) as idle,
        dial(site, "GET / HTTP/1.1\r\nX: ") as slow_head,
        dial(site, head("/api/v1/users/", "Content-Length: 5000\r\n")) as slow_body,
    ):
        trickling = {slow_head, slow_body}
        for _ in range(300):
            trickling -= set(select.select(trickling, [], [], 0.2)[0]) if trickling else set()
            for line in trickling:
                line.sendall(b"x")
        assert not trickling
        assert [answer(line)[1]["code"] for line in (slow_head, slow_body)] == ["too_slow"] * 2
        assert idle.recv(1) == b""


@pytest.mark.parametrize("prefix", ["https://elsewhere.invalid", "é"])
def test_a_client_cannot_choose_where_our_links_point(site, prefix):
    asking = head("/accounts/", f"Daphne-Root-Path: {prefix}\r\n", "GET")
    with dial(site, asking) as line, HTTPResponse(line) as response:
        response.begin()
        assert response.getheader("Location") == "/accounts/login/?next=/accounts/"


def test_one_address_holds_only_so_many_connections(site):
    with ExitStack() as stack:
        lines = [stack.enter_context(dial(site)) for _ in range(21)]
        assert answer(lines[-1])[1]["code"] == "too_many_connections"
        for line in lines[:-1]:
            with suppress(OSError):
                line.shutdown(socket.SHUT_WR)
                line.recv(4096)
    assert "results" in site.players[0].get("matches/")


def test_connections_that_are_only_kept_alive_give_way_oldest_first(site):
    with ExitStack() as stack:
        lines = []
        for _ in range(30):
            lines.append(stack.enter_context(dial(site, head("/api/v1/games/", method="GET"))))
            assert answer(lines[-1])[0] == 200
        assert lines[0].recv(1) == b""
        lines[-1].sendall(head("/api/v1/games/", method="GET").encode())
        assert answer(lines[-1])[0] == 200


@pytest.mark.slow
def test_a_client_that_asks_for_a_gigabyte_and_never_reads_is_dropped(site):
    ask = head("/static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui-bundle.js", method="GET")
    with dial(site, ask * 800) as line:
        hung_up = select.poll()
        hung_up.register(line, select.POLLHUP)
        assert hung_up.poll(PATIENCE * 1000)
