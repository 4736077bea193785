import time

import pytest
from allauth.mfa.recovery_codes.internal.auth import RecoveryCodes
from allauth.mfa.totp.internal import auth as totp
from django.contrib.auth.middleware import AuthenticationMiddleware
from django.contrib.sessions.middleware import SessionMiddleware
from django.test import Client
from django.utils import timezone
from rest_framework.test import APIClient

from accounts import guests, revocation


@pytest.fixture(autouse=True)
def _forget_zone():
    yield
    timezone.deactivate()


@pytest.fixture
def client(db):
    return Client(headers={"Accept-Language": "en"})


@pytest.fixture
def api(db):
    return APIClient(headers={"Accept-Language": "en"})


@pytest.fixture
def visit(rf, db):
    """Makes a signed-out request that has a session."""

    def make(**meta):
        request = rf.get("/", **meta)
        SessionMiddleware(print).process_request(request)
        AuthenticationMiddleware(print).process_request(request)
        return request

    return make


@pytest.fixture
def guest(client, visit):
    """A guest, signed in on `client`."""
    user = guests.ensure_player(visit())
    client.force_login(user)
    return user


@pytest.fixture
def revoked(monkeypatch, django_capture_on_commit_callbacks):
    """Runs an action, and returns what a subscriber heard once it was committed."""
    monkeypatch.setattr(revocation, "_listeners", [])
    heard = []
    revocation.on_revoked(lambda *what: heard.append(what))

    def during(action):
        heard.clear()
        with django_capture_on_commit_callbacks(execute=True):
            action()
            assert not heard
        return list(heard)

    return during


@pytest.fixture
def two_steps():
    """Turns two-step sign-in on; returns the app's current code and a recovery code."""

    def turn_on(user):
        secret = totp.generate_totp_secret()
        totp.TOTP.activate(user, secret)
        code = totp.format_hotp_value(totp.hotp_value(secret, int(time.time()) // 30))
        return code, RecoveryCodes.activate(user).get_unused_codes()[0]

    return turn_on
