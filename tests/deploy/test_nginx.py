"""deploy/nginx.conf, run by a real nginx on loopback. Only its ports and paths are changed."""

import asyncio
import json
import re
import shutil
import socket
import ssl
import subprocess
import threading
import time
from contextlib import ExitStack
from http.client import HTTPConnection, HTTPSConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlencode

import pytest
from websockets.asyncio.client import connect

from tests.support.browser import PASSWORD
from tests.support.server import PATIENCE, Server, free_port

pytestmark = pytest.mark.slow

EXAMPLE = Path(__file__).parents[2] / "deploy/nginx.conf"
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
TWO_SIGN_UPS = "from config.settings import *\nLIMITS['sign_ups'] = (2, 10**9)\n"
FRAME = """daemon off; master_process off; pid nginx.pid; events {{}}
http {{ client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi;
        uwsgi_temp_path uwsgi; scgi_temp_path scgi; {} }}"""


class Front:
    def __init__(self, folder):
        self.folder, self.port, self.plain_port = folder, free_port(), free_port()
        self.url = f"https://localhost:{self.port}"
        certify = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"
        files = "-addext subjectAltName=DNS:localhost -keyout privkey.pem -out fullchain.pem"
        subprocess.run(
            ["openssl", *f"{certify} {files}".split()], cwd=folder, check=True, capture_output=True
        )
        self.tls = ssl.create_default_context(cafile=folder / "fullchain.pem")

    def start(self, live_port, dead_port):
        changes = {
            r" *listen \[::\].*": "",
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            ":8001 ": f":{dead_port} ",
            ":8002 ": f":{live_port} ",
            "/etc/letsencrypt/live/mesa.example.org|/var/log/nginx": str(self.folder),
        }
        text = EXAMPLE.read_text()
        for pattern, replacement in changes.items():
            text, count = re.subn(pattern, replacement, text)
            assert count, pattern
        (self.folder / "nginx.conf").write_text(FRAME.format(text))
        process = subprocess.Popen([NGINX, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"])
        while not (self.folder / "nginx.pid").exists():
            assert process.poll() is None
            time.sleep(0.05)
        return process

    def ask(self, path, body=None, headers=None, source="127.0.0.1"):
        link = HTTPSConnection("localhost", self.port, context=self.tls, source_address=(source, 0))
        link.request("GET" if body is None else "POST", path, body, headers or {})
        response = link.getresponse()
        response.text = response.read().decode()
        return response

    def post(self, path, body, headers=None, **options):
        headers = {"Content-Type": "application/json", **(headers or {})}
        return self.ask(f"/api/v1/{path}", json.dumps(body), headers, **options)


@pytest.fixture(scope="module")
def front(tmp_path_factory):
    """One of its two processes is down, as during an upgrade."""
    if NGINX is None:
        pytest.skip("nginx is not installed")
    front = Front(folder := tmp_path_factory.mktemp("nginx"))
    (folder / "two_sign_ups.py").write_text(TWO_SIGN_UPS)
    env = {
        "MESA_SITE_URL": front.url,
        "MESA_METRICS_TOKEN": "segredo",
        "MESA_RATE_LIMITS": "on",
        "DJANGO_SETTINGS_MODULE": "two_sign_ups",
        "PYTHONPATH": str(folder),
    }
    with Server(env=env) as server, socket.socket() as down, ExitStack() as running:
        down.bind(("127.0.0.1", 0))
        nginx = running.enter_context(front.start(server.port, down.getsockname()[1]))
        running.callback(nginx.terminate)
        front.server = server
        yield front


def cookies(response):
    return {line.partition("=")[0]: line for line in response.headers.get_all("Set-Cookie")}


def as_header(jar):
    return "; ".join(line.partition(";")[0] for line in jar.values())


def test_a_browser_signs_up_and_plays_over_tls(front):
    form = front.ask("/accounts/signup/")
    assert "max-age=31536000" in form.headers["Strict-Transport-Security"]
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', form.text)[1]
    fields = urlencode({"csrfmiddlewaretoken": token, "username": "ana", "password1": PASSWORD})
    headers = {"Origin": front.url, "Cookie": as_header(cookies(form))}
    jar = cookies(
        front.ask(
            "/accounts/signup/", fields, headers | {"Content-Type": "application/x-www-form-urlencoded"}
        )
    )
    assert "Secure" in jar["sessionid"] and "HttpOnly" in jar["sessionid"] and "Secure" in jar["csrftoken"]

    headers |= {"Cookie": as_header(jar), "X-CSRFToken": re.search("=(.+?);", jar["csrftoken"])[1]}
    match = json.loads(front.post("matches/", {"game": "chess", "bots": [1]}, headers).text)
    address = f"wss://localhost:{front.port}/ws/matches/{match['id']}/"
    sent, stored = asyncio.run(play_a_move(front, address, headers["Cookie"]))
    assert stored == sent


async def play_a_move(front, address, cookie):
    """Not the threaded client, which reads and writes one TLS socket from two threads and can stall."""
    options = {"ssl": front.tls, "origin": front.url, "additional_headers": {"Cookie": cookie}}
    async with asyncio.timeout(PATIENCE), connect(address, proxy=None, open_timeout=None, **options) as table:
        while not (seen := json.loads(await table.recv())).get("legal"):
            pass
        await table.send(json.dumps({"type": "act", "seq": seen["seq"], "action": seen["legal"][0]}))
        while (later := json.loads(await table.recv()))["seq"] == seen["seq"]:
            pass
        return seen["legal"][0], later["last"]["action"]


def test_limits_count_each_visitors_own_address(front):
    def sign_up(name, source, headers=None):
        return front.post("users/", {"username": name, "password": PASSWORD}, headers, source=source).status

    assert [sign_up(name, "127.0.0.2") for name in ("beto", "caio", "davi")] == [201, 201, 429]
    assert sign_up("davi", "127.0.0.2", {"X-Forwarded-For": "127.0.0.4"}) == 429
    assert sign_up("davi", "127.0.0.3") == 201


def test_probes_pass_metrics_do_not_and_plain_http_is_redirected(front):
    assert front.ask("/readyz").text == "ready\n"
    assert front.ask("/metrics", headers={"Authorization": "Bearer segredo"}).status == 404
    plain = HTTPConnection("127.0.0.1", front.plain_port)
    plain.request("GET", "/lobby/", headers={"Host": "mesa.example.org"})
    assert plain.getresponse().headers["Location"] == "https://mesa.example.org/lobby/"


def test_everyone_at_a_table_goes_to_one_process(tmp_path):
    if NGINX is None:
        pytest.skip("nginx is not installed")

    class Names(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200, str(self.server.server_port))
            self.end_headers()

    front = Front(tmp_path)
    with ExitStack() as running:
        both = [running.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), Names)) for _ in range(2)]
        for each in both:
            threading.Thread(target=each.serve_forever, args=[0.02]).start()
            running.callback(each.shutdown)
        running.callback(running.enter_context(front.start(*(each.server_port for each in both))).terminate)
        routes = ("/m/{}/", "/ws/matches/{}/", "/api/v1/matches/{}/actions/")
        tables = [{front.ask(route.format(f"t{n}")).reason for route in routes} for n in range(30)]
        assert set(map(len, tables)) == {1} and len(set().union(*tables)) == 2
        assert len({front.ask("/lobby/").reason for _ in range(30)}) == 2


def test_a_process_is_used_as_soon_as_it_is_back(front):
    """It comes back as a stand-in, because a real start may outlast the 10 seconds that nginx would wait."""
    front.server.stop()
    try:
        assert [front.ask("/readyz").status for _ in range(3)] == [502] * 3
        with ThreadingHTTPServer(("127.0.0.1", front.server.port), BaseHTTPRequestHandler) as back:
            threading.Thread(target=back.handle_request, daemon=True).start()
            assert front.ask("/readyz").status == 501  # the stand-in's answer to everything
    finally:
        front.server.start()
