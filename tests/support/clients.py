"""A program that uses a running server's API and sockets."""

import json
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets.sync.client import connect

from .browser import PASSWORD
from .server import PATIENCE


class Client:
    def __init__(self, server, token=None, name=None):
        self.server, self.name = server, name
        self.headers = {"Authorization": f"Token {token}"} if token else {}

    @classmethod
    def registered(cls, server, name):
        cls(server).post("users/", {"username": name, "password": PASSWORD})
        return cls.signed_in(server, name)

    @classmethod
    def signed_in(cls, server, name):
        return cls(
            server, cls(server).post("tokens/", {"username": name, "password": PASSWORD})["token"], name
        )

    def request(self, method, path, body=None):
        """The JSON answer, an error's included."""
        data = None if body is None else json.dumps(body).encode()
        headers = self.headers | {"Content-Type": "application/json"}
        try:
            response = urlopen(
                Request(f"{self.server.url}/api/v1/{path}", data, headers, method=method), timeout=PATIENCE
            )
        except HTTPError as error:
            response = error
        with response:
            return json.loads(response.read() or "null")

    def get(self, path):
        return self.request("GET", path)

    def post(self, path, body=None):
        return self.request("POST", path, body or {})

    def socket(self, match_id=None, *, path=None, origin=None, headers=None):
        address = f"{self.server.ws_url}/ws/{path or f'matches/{match_id}/'}"
        return connect(address, origin=origin, additional_headers=self.headers | (headers or {}), proxy=None)

    def session_cookie(self):
        key = self.server.python(
            "from django.test import Client; from accounts.models import User; browser = Client();"
            f"browser.force_login(User.objects.get(username={self.name!r}));"
            "print(browser.session.session_key)"
        )
        return f"sessionid={key.strip()}"


def receive(socket):
    return json.loads(socket.recv(PATIENCE))


def until(socket, wanted):
    while not wanted(message := receive(socket)):
        pass
    return message
