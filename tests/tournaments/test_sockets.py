import pytest

from tests.support.clients import Client, until
from tests.support.tables import BLITZ


@pytest.mark.slow
def test_a_watcher_is_sent_the_page_their_place_and_the_boards(server):
    ana, bia = (Client.registered(server, f"watching_{name}") for name in ("ana", "bia"))
    cup = ana.post("tournaments/", {"name": "Copa", "game": "chess", "format": "swiss", "clock": BLITZ})["id"]
    entry, _other = (each.post(f"tournaments/{cup}/entries/")["id"] for each in (ana, bia))
    with (
        ana.socket(path=f"tournaments/{cup}/") as page,
        Client(server).socket(path="boards/") as boards,
    ):
        assert until(page, lambda message: message["type"] == "you")["entry"] == entry
        (match,) = ana.post(f"tournaments/{cup}/rounds/")["pairings"][0]["matches"]
        until(page, lambda message: f'data-small-board="{match}"' in message.get("html", ""))

        boards.send('{"type": "watch", "ids": ["not an id"]}')
        assert until(boards, bool)["code"] == "malformed"
        boards.send(f'{{"type": "watch", "ids": ["{match}"]}}')
        before = until(boards, bool)["pictures"][match]
        ana.post(f"matches/{match}/actions/", {"seq": 0, "action": "e2e4"})
        assert until(boards, bool)["pictures"][match] != before

        bia.post(f"matches/{match}/actions/", {"seq": 1, "action": "resign"})
        assert until(page, lambda message: message.get("points") == 1)["rank"] == 1
    with ana.socket(path="tournaments/nothingthere/") as page:
        assert until(page, bool)["code"] == "not_found"
