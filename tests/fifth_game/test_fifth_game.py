"""A game that matches/ has never heard of, on the real server."""

import json
import sys
from pathlib import Path
from urllib.request import Request, urlopen

import pytest
from playwright.sync_api import expect

from tests.support.clients import Client, until
from tests.support.server import Server
from tests.support.tables import BLITZ, ONE_DAY


@pytest.fixture(scope="module")
def site():
    command = [sys.executable, str(Path(__file__).with_name("manage.py"))]
    with Server(command=command, env={"MESA_BOT_PACE": "0"}) as server:
        yield server


def page(site, path, cookie=""):
    request = Request(site.url + path, headers={"Accept-Language": "en", "Cookie": cookie})
    with urlopen(request) as response:
        return response.read().decode()


def test_two_people_play_it_rated_from_the_lobby_to_the_leaderboard(site):
    ana, beto = Client.registered(site, "ana"), Client.registered(site, "beto")
    assert ana.get("games/")["results"][-1]["key"] == "nim"
    match_id = ana.post("matches/", {"game": "nim", "rated": True, "clock": ONE_DAY})["id"]
    path = f"matches/{match_id}/"
    assert match_id in page(site, "/lobby/?game=nim")
    first, second = (beto, ana) if beto.post(f"{path}join/")["you"] == 0 else (ana, beto)

    assert first.post(f"{path}actions/", {"seq": 0, "action": "4"})["reason"] == "bad_take"
    first.post(f"{path}actions/", {"seq": 0, "action": "2"})
    assert match_id in page(site, "/", second.session_cookie())
    unfinished = ana.get(f"{path}export/")
    assert (unfinished["outcome"], len(unfinished["log"])) == (None, 1)
    for seq, (player, action) in enumerate([(second, "3"), (first, "1"), (second, "1"), (first, "3")], 1):
        match = player.post(f"{path}actions/", {"seq": seq, "action": action})

    assert match["outcome"] == {"winners": [0], "reason": "last_stick"}
    assert match["players"][0]["rating_change"] > 0 > match["players"][1]["rating_change"]
    board = ana.get("leaderboards/nim/correspondence/")["results"]
    assert [row["username"] for row in board] == [first.name, second.name]
    assert [row["id"] for row in ana.get("users/ana/matches/?game=nim")["results"]] == [match_id]
    assert [row["action"] for row in ana.get(f"{path}export/")["log"]] == list("23113")
    assert [frame["view"]["sticks"] for frame in ana.get(f"{path}replay/")["frames"]] == [10, 8, 5, 4, 3, 0]
    assert "Took the last stick" in page(site, "/u/ana/")
    pages = ["/", "/new/?game=nim", f"/m/{match_id}/", "/leaderboards/", "/leaderboards/nim/live/"]
    assert [address for address in pages if "Nim" not in page(site, address)] == []


def test_its_bot_plays_over_the_socket(site):
    caio = Client.registered(site, "caio")
    match = caio.post("matches/", {"game": "nim", "bots": [3], "clock": BLITZ})
    with caio.socket(match["id"]) as socket:
        while not (match := until(socket, lambda seen: seen.get("legal") or seen.get("outcome")))["outcome"]:
            # After its first chance, the bot always leaves a multiple of four.
            assert match["seq"] == 0 or match["view"]["sticks"] % 4 == 0
            socket.send(json.dumps({"type": "act", "seq": match["seq"], "action": "1"}))
    assert match["outcome"]["winners"] == [1 - match["you"]]


def test_its_table_plays_in_a_browser(site, new_page, register):
    browser = register(new_page(locale="en", server=site), "dora")
    match = Client.signed_in(site, "dora").post("matches/", {"game": "nim", "bots": [3]})
    browser.goto(f"/m/{match['id']}/")
    take, pile = browser.get_by_role("button", name="Take 1"), browser.locator(".nim-pile")
    for left in (8, 4, 0):  # what the bot leaves, whoever starts
        if left < 8 or match["you"] == 0:
            take.click()
        expect(pile).to_have_text(f"{left} sticks")
    expect(browser.get_by_text("Took the last stick").first).to_be_visible()
