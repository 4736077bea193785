"""A socket ends with the credentials that opened it, whether or not that is announced."""

import json

import pytest
from asgiref.sync import async_to_sync
from asgiref.testing import ApplicationCommunicator
from django.contrib.sessions.models import Session
from django.test import Client as Browser
from knox.models import AuthToken
from websockets.exceptions import ConnectionClosed

from accounts import moderation, tokens
from config.socket_routes import websocket_application
from matches.live import credentials, socket
from matches.live.identity import identify
from tests.support.clients import Client, receive, until


def scope(*headers):
    headers = [(b"host", b"localhost"), *((name.encode(), value.encode()) for name, value in headers)]
    return {"type": "websocket", "path": "/ws/lobby/", "headers": headers, "client": ("192.0.2.1", 1)}


def by_session(user):
    browser = Browser()
    browser.force_login(user)
    return identify(
        scope(("cookie", f"sessionid={browser.session.session_key}"), ("origin", "http://localhost"))
    )


def by_token(user):
    return identify(scope(("authorization", f"Token {tokens.issue(user)}")))


def change_password(user, *_):
    user.set_password("another one")
    user.save()


def ban_and_unban(user, *_):
    moderation.ban(user)
    moderation.unban(user)


@pytest.mark.parametrize(
    ("happening", "ends"),
    [
        (lambda user, session, token: None, []),
        (lambda user, session, token: Session.objects.filter(pk=session.session_key).delete(), ["session"]),
        (lambda user, session, token: AuthToken.objects.filter(pk=token.digest).delete(), ["token"]),
        (change_password, ["session", "token"]),
        (ban_and_unban, ["session", "token"]),
        (
            lambda user, *_: type(user).objects.filter(pk=user.pk).update(is_active=False),
            ["session", "token"],
        ),
        (lambda user, *_: user.delete(), ["session", "token"]),
    ],
)
def test_the_recheck_finds_what_ended(make_user, django_assert_max_num_queries, happening, ends):
    user, other = make_user(), make_user()
    mine = {"session": by_session(user), "token": by_token(user)}
    everyone = [*mine.values(), by_session(other), by_token(other)]
    happening(user, *mine.values())
    with django_assert_max_num_queries(3):
        assert credentials.lapsed(everyone) == {mine[name] for name in ends}
    assert set(filter(credentials.has_lapsed, everyone)) == {mine[name] for name in ends}


def test_a_revocation_while_connecting_is_not_missed(transactional_db, make_user, monkeypatch):
    key = tokens.issue(make_user())

    def identify_then_revoke(scope):
        identity = identify(scope)
        tokens.revoke(tokens.find_token(key))
        return identity

    async def connect():
        line = ApplicationCommunicator(websocket_application, scope(("authorization", f"Token {key}")))
        await line.send_input({"type": "websocket.connect"})
        told = [await line.receive_output(60) for _ in range(3)]
        await line.send_input({"type": "websocket.disconnect", "code": 1000})
        await line.wait(60)
        return told

    monkeypatch.setattr(socket, "identify", identify_then_revoke)
    _, error, close = async_to_sync(connect)()
    assert (json.loads(error["text"])["code"], close["code"]) == ("signed_out", 4401)


@pytest.mark.slow
def test_a_password_changed_by_another_process_ends_both_kinds_of_socket(server):
    ana = Client.registered(server, "rechecked")
    cookie = {"Cookie": ana.session_cookie()}
    with (
        ana.socket(path="lobby/") as program,
        Client(server).socket(path="lobby/", origin=server.url, headers=cookie) as page,
    ):
        for line in (program, page):
            line.send('{"type": "ping"}')
            assert receive(line)["type"] == "pong"
        server.python(
            "from accounts.models import User; user = User.objects.get(username='rechecked');"
            "user.set_password('another one'); user.save()"
        )
        for line in (program, page):
            with pytest.raises(ConnectionClosed) as closed:
                until(line, lambda message: False)
            assert closed.value.rcvd.code == 4401
