import json

import pytest

from tests.support.clients import Client, until
from tests.support.server import Server

TIGHT = {"DJANGO_SETTINGS_MODULE": "tests.config.wire.tight_settings", "MESA_RATE_LIMITS": "on"}


@pytest.fixture(scope="package")
def tight():
    with Server(env=TIGHT) as running:
        running.players = Client.registered(running, "ana"), Client.registered(running, "bia")
        yield running


@pytest.fixture
def site(tight):
    """Whatever the test does, two players who sat down before it still play after it."""
    ana, bia = tight.players
    match_id = ana.post("matches/", {"game": "chess"})["id"]
    white, black = (bia, ana) if bia.post(f"matches/{match_id}/join/")["you"] == 0 else (ana, bia)
    with white.socket(match_id) as mover, black.socket(match_id) as other:
        yield tight
        mover.send(json.dumps({"type": "act", "seq": 0, "action": "e2e4"}))
        assert until(other, lambda message: message["seq"])["last"]["action"] == "e2e4"
    assert "Traceback" not in tight.output
