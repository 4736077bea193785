import pytest

from tests.static.cards.conftest import arranged, open_tables  # noqa: F401
from tests.support.accessibility import Audit
from tests.support.clients import Client
from tests.support.duels import duel, people  # noqa: F401


@pytest.fixture(scope="session")
def card_host(server):
    return Client.registered(server, "audit-host")


@pytest.fixture
def audit():
    return Audit()
