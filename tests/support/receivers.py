"""Real servers on loopback for notices to reach: SMTP, and a push service over TLS."""

import json
import os
import ssl
import threading
import time
from datetime import UTC, datetime
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address

import http_ece
import pytest
from aiosmtpd.controller import Controller
from allauth.account.models import EmailAddress
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, PublicFormat
from django.core.cache import cache
from django.utils.http import urlsafe_base64_encode

from matches.correspondence.vacation import services as vacation
from matches.notices import causes, dispatch, mail, push
from matches.play import deadlines

from .server import PATIENCE, free_port


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def chores():
    """One round of what `serve` does with nobody asking."""
    vacation.end_spent()
    deadlines.sweep()
    dispatch.dispatch_due()
    for channel in (mail, push):
        for key in channel.due():
            channel.deliver(key)


@pytest.fixture
def march(clock):
    """Noon in Brasília on 1 March 2027, with nobody online and no limit used."""
    clock.move_to(datetime(2027, 3, 1, 15, tzinfo=UTC))
    cache.clear()
    yield
    cache.clear()


@pytest.fixture
def wait(clock, march):
    """Lets time pass, by default just enough for a new notice, and then runs the chores."""

    def let_pass(seconds=causes.SETTLE.seconds):
        clock.shift(seconds)
        chores()

    return let_pass


@pytest.fixture
def reader(make_user):
    """A user with a confirmed address, who reads English."""

    def make(name, verified=True, **fields):
        user = make_user(name, **{"language": "en", **fields})
        EmailAddress.objects.create(user=user, email=f"{name}@example.org", verified=verified, primary=True)
        return user

    return make


class Mailbox:
    def __init__(self):
        self.port = free_port()
        self.answer = "250 OK"
        self.tries = 0
        self.letters = []

    async def handle_DATA(self, server, session, envelope):
        self.tries += 1
        if self.answer.startswith("250"):
            self.letters.append(message_from_bytes(envelope.content, policy=policy.default))
        return self.answer

    def take(self):
        """Who got which subject since the last call."""
        letters, self.letters = self.letters, []
        return sorted((letter["To"].split("@")[0], letter["Subject"]) for letter in letters)

    def text(self, kind="plain"):
        return self.letters[-1].get_body(kind).get_content()


@pytest.fixture
def smtp(settings):
    mailbox = Mailbox()
    controller = Controller(mailbox, "127.0.0.1", mailbox.port, server_hostname="localhost", ready_timeout=60)
    controller.start()
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", mailbox.port
    yield mailbox
    controller.stop()


class PushService(ThreadingHTTPServer):
    """The service and one browser behind it, which holds the keys that open a payload."""

    def __init__(self, certificate):
        super().__init__(("127.0.0.1", 0), _PushHandler)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(certificate)
        self.socket = context.wrap_socket(self.socket, server_side=True)
        self.certificate, self.host = certificate, f"127.0.0.1:{self.server_port}"
        self.key, self.secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self.status = 201
        self.headers = {}
        self.requests = []

    def subscription(self, path="/send/1"):
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": urlsafe_base64_encode(point), "auth": urlsafe_base64_encode(self.secret)}
        return {"endpoint": f"https://{self.host}{path}", "expirationTime": None, "keys": keys}

    @property
    def payloads(self):
        bodies = [body for _path, _headers, body in self.requests]
        return [
            json.loads(http_ece.decrypt(b, private_key=self.key, auth_secret=self.secret)) for b in bodies
        ]


class _PushHandler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.requests.append((self.path, self.headers, body))
        self.send_response(self.server.status)
        self.send_header("Location", f"https://{self.server.host}/elsewhere")
        for name, value in self.server.headers.items():
            self.send_header(name, value)
        self.end_headers()

    do_GET = do_POST

    def log_message(self, *arguments):
        pass


@pytest.fixture
def push_service(settings, monkeypatch, tmp_path):
    """It is the only service allowed, and its certificate is trusted."""
    with PushService(_certificate(tmp_path / "loopback.pem")) as service:
        settings.PUSH_SERVICES = [service.host]
        monkeypatch.setenv("SSL_CERT_FILE", str(service.certificate))
        push.tls.cache_clear()
        threading.Thread(target=service.serve_forever, args=[0.02]).start()
        yield service
        service.shutdown()
    push.tls.cache_clear()


def _certificate(path):
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=loopback")
    since, until = datetime(2020, 1, 1, tzinfo=UTC), datetime(2120, 1, 1, tzinfo=UTC)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, since, until)
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), critical=False)
        .sign(key, hashes.SHA256())
    )
    secret = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    path.write_bytes(certificate.public_bytes(Encoding.PEM) + secret)
    return path
