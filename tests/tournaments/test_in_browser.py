"""Whole tournaments on a real server: one player and the organiser in browsers, the others by the API."""

import os
import re
import secrets
import time

from playwright.sync_api import expect

from tests.support.accessibility import violations
from tests.support.browser import register
from tests.support.clients import Client


class Program:
    """Someone who plays through the API."""

    def __init__(self, server, name):
        self.name = f"{name}_{secrets.token_hex(2)}"
        self.client = Client.registered(server, self.name)

    def call(self, route, body=None):
        answer = self.client.get(route) if body is None else self.client.post(route, body)
        assert "detail" not in answer, answer
        return answer

    def act(self, match, action):
        self.call(
            f"matches/{match}/actions/", {"seq": self.call(f"matches/{match}/")["seq"], "action": action}
        )


def until(find):
    deadline = time.monotonic() + 60
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


def look(page, name):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name
    if folder := os.environ.get("MESA_SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{name}.png", full_page=True)


def set_up(page, game, *choices, **fields):
    register(page, f"prof_{secrets.token_hex(3)}")
    page.goto(f"/tournaments/new/?game={game}")
    for choice in choices:
        page.get_by_label(choice).first.check()
    for name, value in fields.items():
        field = page.locator(f"[name={name}]")
        field.select_option(value) if name == "break_seconds" else field.fill(value)
    expect(page.locator("#estimate")).to_contain_text("rodadas, em cerca de")
    look(page, f"{game}-form")
    page.get_by_role("button", name="Criar o torneio").click()
    page.wait_for_url(re.compile("/t/"))
    return f"tournaments/{page.url.split('/')[-2]}/"


def test_a_live_swiss_of_nine_with_a_late_entry_and_a_no_show(server, new_page):
    teacher, wall, phone = new_page(1280, 800), new_page(1280, 720), new_page()
    route = set_up(
        teacher, "chess", name="Copa do 5º ano", rounds="3", grace_seconds="20", break_seconds="manual"
    )
    wall.goto(teacher.url + "projector/")
    phone.goto("/tournaments/")
    phone.fill("#code", wall.inner_text(".join-code").lower())
    phone.press("#code", "Enter")
    phone.fill("#nickname", "Zezinho")
    phone.get_by_role("button", name="Participar como visitante").click()
    expect(phone.locator("#own")).to_contain_text("Inscrição feita")
    names = ["Ana", "Beto", "Conceição", "Davi", "Edu", "Flor", "Sumido", "Atrasada"]
    *prompt, late = (Program(server, name) for name in names)
    players = {each.call(f"{route}entries/", {})["id"]: each for each in prompt}
    absent = list(players)[-1]
    expect(wall.locator("#entries li")).to_have_count(8)
    look(wall, "projector-open")
    look(phone, "open")

    for number in (1, 2, 3):
        teacher.get_by_role("button", name="Começar").click()
        until(lambda number=number: late.call(route)["round"] == number)
        pairings = [each for each in late.call(f"{route}rounds/{number}/")["pairings"] if each["matches"]]
        for pairing in pairings:
            (white, black), (match,) = pairing["entries"], pairing["matches"]
            if white in players and white != absent:
                players[white].act(match, "e2e4")
            if {white, black} <= players.keys() - {absent}:
                players[black].act(match, "e7e5")
        if own := next((each for each in pairings if not set(each["entries"]) <= players.keys()), None):
            # The guest is taken to the table, with no tap.
            phone.wait_for_url(f"**/m/{own['matches'][0]}/")
            if own["entries"][0] not in players:
                phone.click("[data-square=e2]")
                phone.click("[data-square=e4]")
            expect(phone.locator("#tournament-banner")).to_contain_text(f"Rodada {number}")
        if number == 1:
            expect(teacher.locator("[data-small-board] svg").first).to_be_visible()
            look(phone, "table")
            look(teacher, "playing")
            look(wall, "projector-playing")
            players[late.call(f"{route}entries/", {})["id"]] = late
        for pairing in pairings:
            present = [players[entry] for entry in pairing["entries"] if entry in players and entry != absent]
            if (
                absent not in pairing["entries"]
                and not late.call(f"matches/{pairing['matches'][0]}/")["outcome"]
            ):
                present[-1].act(pairing["matches"][0], "resign")
        if own:
            phone.locator("#back-to-tournament").wait_for(timeout=60_000)
            look(phone, "result")
            phone.click("#back-to-tournament")
        expect(wall.locator("#state")).to_contain_text(
            "Encerrado" if number == 3 else "Todos os resultados", timeout=60_000
        )

    rows = {row["entry"]: row for row in late.call(f"{route}standings/")["results"]}
    assert (len(rows), rows[absent]["withdrawn"]) == (9, True)
    for page in (phone, teacher, wall):
        expect(page.locator("#podium .place-1").first).to_contain_text(next(iter(rows.values()))["name"])
    expect(phone.locator("#standings .mine")).to_contain_text("Zezinho")
    look(phone, "podium")
    look(wall, "projector-podium")
    teacher.click("#tab-crosstable")
    expect(
        teacher.locator("tr", has=teacher.locator("th", has_text=late.name)).locator("td").nth(2)
    ).to_be_empty()
    look(teacher, "crosstable")
    assert [violations(page) for page in (teacher, phone, wall)] == [[]] * 3
    assert "Faults: 0" in server.manage("verify")


def test_a_knockout_of_five_truco_pairs(server, new_page):
    bar, phone = new_page(1280, 800), register(new_page(), name := f"zeca_{secrets.token_hex(2)}")
    route = set_up(bar, "truco", "Mata-mata", "Disputa de terceiro", name="Truco do Bar", break_seconds="0")
    mate, *others = (Program(server, f"jogador{n}") for n in range(9))
    ours = mate.call(f"{route}entries/", {"partner": name, "name": "Os Zaps"})["id"]
    phone.goto(bar.url)
    look(phone, "invited")
    phone.get_by_role("button", name="Aceitar").click()
    expect(phone.locator("#own")).to_contain_text("Inscrição feita")
    teams = {}
    for one, other in zip(others[::2], others[1::2], strict=True):
        one.call(f"{route}entries/", {"partner": other.name})
        teams[other.call(f"{route}entries/", {"partner": one.name})["id"]] = one, other
    expect(bar.locator("#state")).to_contain_text("5 inscrições")
    bar.get_by_role("button", name="Começar agora").click()

    for number in (1, 2, 3):
        until(lambda number=number: mate.call(route)["round"] == number)
        for pairing in mate.call(f"{route}rounds/{number}/")["pairings"]:
            if pairing["result"]:
                continue
            (match,) = pairing["matches"]
            if ours in pairing["entries"]:
                # From the tournament's page, and then straight from the table before.
                phone.wait_for_url(f"**/m/{match}/")
                seats = {each["username"]: each["seat"] for each in mate.call(f"matches/{match}/")["players"]}
                assert abs(seats[name] - seats[mate.name]) == 2
                expect(bar.locator(f"[data-small-board='{match}']")).to_be_visible()
                look(phone, "truco-table")
                look(bar, "bracket-playing")
            for loser in teams[max(pairing["entries"])]:
                loser.act(match, "resign")

    expect(bar.locator("#podium .place-1")).to_contain_text("Os Zaps")
    phone.click("#back-to-tournament")
    expect(phone.locator("#podium li")).to_have_count(3)
    look(phone, "bracket")
    assert violations(phone) == []
    assert [row["rank"] for row in mate.call(f"{route}standings/")["results"]] == [1, 2, 3, 4, 5]


def test_an_arena_pairs_only_those_on_its_page(server, new_page):
    rival, phone = Program(server, "rival"), new_page()
    body = {"name": "Arena", "game": "draughts", "format": "arena", "clock": {"kind": "fischer", "base": 180}}
    tournament = rival.call("tournaments/", body)["id"]
    route = f"tournaments/{tournament}/"
    rival.call(f"{route}entries/", {})
    phone.goto(f"/t/{tournament}/")
    phone.get_by_role("button", name="Participar como visitante").click()
    expect(phone.locator("#own")).to_contain_text("Inscrição feita")
    rival.call(f"{route}rounds/", {})
    phone.wait_for_url("**/m/*/")
    rival.act(first := phone.url.split("/")[-2], "resign")
    expect(phone.locator("#back-to-tournament")).to_be_visible()
    phone.wait_for_timeout(2500)  # two of the director's waves
    assert len(rival.call(f"{route}rounds/1/")["pairings"]) == 1
    phone.click("#back-to-tournament")
    phone.wait_for_url(lambda url: "/m/" in url and first not in url)
