import pytest

from tests.support.card_pages import ArrangedTable
from tests.support.clients import Client


@pytest.fixture(scope="session")
def card_host(server):
    return Client.registered(server, "card-host")


@pytest.fixture(scope="session")
def open_tables(card_host):
    return {
        game: card_host.post("matches/", {"game": game, "private": True})["id"] for game in ("truco", "uno")
    }


@pytest.fixture
def arranged(new_page, open_tables):
    def open_table(game, **options):
        return ArrangedTable(new_page(**{"reduced_motion": "reduce", **options}), open_tables[game])

    return open_table
