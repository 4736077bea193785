"""Several browsers at one real table, playing through the page alone."""

import time
from contextlib import suppress
from itertools import product

import pytest
from playwright.sync_api import TimeoutError as ControlGone
from playwright.sync_api import expect

from tests.support.card_pages import IMPORT
from tests.support.server import PATIENCE

READY = "[aria-disabled=false]"
MOUNT_CHECK_AGAIN = f"""async (snapshot) => {{
  const {{ mountDealCheck }} = await ({IMPORT})("../deal/check.js");
  const root = document.createElement("div");
  document.querySelector("#deal-check").replaceWith(root);
  mountDealCheck(root, snapshot);
}}"""


@pytest.fixture
def seat_guests(card_host, new_page):
    def seat(**terms):
        """The host's own seat is held for a browser, which signs in as the host; the rest come as guests."""
        match = card_host.post("matches/", {"private": True, "join": False, **terms})
        pages = [new_page(reduced_motion="reduce") for _ in range(match["seats"])]
        name, value = card_host.session_cookie().split("=")
        pages[0].context.add_cookies([{"name": name, "value": value, "url": card_host.server.url}])
        for page in pages:
            page.goto(f"/m/{match['id']}/")
            if page is not pages[0]:
                page.click("#room-guest button")
            page.wait_for_selector(".room-seats [data-presence=joined]:has-text('você'), .hand-card")
        for page in pages:
            expect(page.locator(".hand-card").first).to_be_visible()
        return match["id"], pages

    return seat


def play_out(host, match_id, pages, controls, reload_at):
    """Whoever has one of `controls` ready taps the first such, until the match is over."""
    reloaded, first_seen = False, {}
    while (match := host.get(f"matches/{match_id}/"))["status"] == "playing":
        now = time.monotonic()
        assert now - first_seen.setdefault(match["ply"], now) < PATIENCE, f"The table is stuck: {match}"
        if match["ply"] >= reload_at and not reloaded:
            reloaded = bool(pages[1].reload())
        for page in pages:
            if ready := page.evaluate("(all) => all.find((one) => document.querySelector(one))", controls):
                with suppress(ControlGone):
                    page.locator(ready).first.click(position={"x": 12, "y": 14}, timeout=2000)
                break
    assert reloaded
    return match


def check_the_deal(page):
    page.get_by_role("button", name="Conferir o embaralhamento").click()
    return page.locator(".deal-verdict")


@pytest.mark.journey
def test_four_browsers_finish_a_truco_match(card_host, seat_guests, new_page):
    match_id, pages = seat_guests(game="truco")
    controls = [f"[data-key={key}]{READY}" for key in ("reraise", "accept", "raise")] + [f".hand-card{READY}"]
    match = play_out(card_host, match_id, pages, controls, reload_at=8)

    assert sorted(match["view"]["score"]) == [0, 12]
    for page in pages:
        expect(page.locator("#result")).to_be_visible()
    assert sum(page.text_content("#result-title") == "Você venceu!" for page in pages) == 2
    expect(check_the_deal(pages[-1])).to_contain_text("Ninguém escolheu as cartas, nem o servidor.")
    expect(pages[-1].locator(".deal-report li[data-passed=true]")).to_have_count(5)

    tampered = match | {"shuffle": match["shuffle"] | {"seed": "00" * 32}}
    pages[1].evaluate(MOUNT_CHECK_AGAIN, tampered)
    expect(check_the_deal(pages[1])).to_contain_text("As cartas não conferem.")

    stranger = new_page()
    stranger.goto(f"/m/{match_id}/")
    expect(check_the_deal(stranger)).to_contain_text("Este navegador não guardou nada")
    stranger.click("#step-first")
    stranger.click("#flip")
    expect(stranger.locator(".seats-bottom .card-seat")).to_have_attribute("data-seat", "1")
    expect(stranger.locator(".hand-card[data-card]")).to_have_count(3)


@pytest.mark.slow
def test_three_browsers_finish_an_uno_round(card_host, seat_guests):
    match_id, pages = seat_guests(game="uno", rules="table", seats=3)
    colours = ".uno-colours:not([hidden]) [data-colour]"
    controls = [colours, *(f"{control}{READY}" for control in ("[data-key=uno]", ".hand-card", ".uno-pile"))]
    match = play_out(card_host, match_id, pages, controls, reload_at=6)

    assert match["view"]["counts"][match["outcome"]["winners"][0]] == 0
    for page in pages:
        expect(check_the_deal(page)).to_contain_text("O baralho foi honesto.")


def test_four_browsers_finish_a_truco_match_with_a_caught_signal(card_host, seat_guests):
    options, clock = {"signals": True, "fixed_manilhas": True}, {"kind": "turn", "seconds": 120}
    match_id, pages = seat_guests(game="truco", options=options, clock=clock)
    phone = pages[0]
    phone.set_viewport_size({"width": 360, "height": 640})
    pages[1].locator("#table-talk").get_by_role("button", name="Seis, ladrão!").click()
    expect(phone.locator(".seat-speech bdi")).to_have_text("Seis, ladrão!")
    phone.click("#open-chat")
    sheet, dock = (phone.locator(part).bounding_box() for part in ("#panels", ".card-dock"))
    assert sheet["y"] + sheet["height"] <= dock["y"]
    phone.click("#close-panels")

    def press(key):
        seat = card_host.get(f"matches/{match_id}/")["to_act"][0]
        page = next(page for page in pages if page.locator(f".seats-bottom [data-seat='{seat}']").count())
        page.click(f"[data-key={key}]{READY}")

    def signal_and_raise():
        """How many signals were caught. Once in a thousand hands, none of the twelve is."""
        for page, (made, name) in product(pages, enumerate(("zap", "copas", "nada"), 1)):
            page.get_by_role("button", name=f"Sinal: {name}").click()
            expect(page.locator(".seats-bottom .seat-signals > *")).to_have_count(made)
        press("raise")
        for page in pages:
            expect(page.locator(".card-table")).to_have_attribute("data-raised", "")
        return sum(page.locator(".seat-signals [data-caught]").count() for page in pages)

    while not signal_and_raise():
        press("run")
    controls = [f"[data-key={key}]{READY}" for key in ("reraise", "accept", "raise")] + [f".hand-card{READY}"]
    match = play_out(card_host, match_id, pages, controls, reload_at=0)

    assert match["outcome"]["reason"] == "points"
    expect(check_the_deal(pages[2])).to_have_attribute("data-verdict", "fair")
