"""A visitor who knows nothing, and has no account, plays a round of UNO."""

import pytest
from playwright.sync_api import expect

from tests.support.server import Server

# Taps the first of these that the table offers.
NEXT = """() => {
    if (document.querySelector("#table[data-status=finished]")) return "finished";
    const offered = [
        ".choice[data-key=uno][aria-disabled=false]",
        ".uno-colours:not([hidden]) [data-colour]",
        ".hand-card[aria-disabled=false]",
        ".uno-pile[aria-disabled=false]",
    ].map((selector) => document.querySelector(selector)).find(Boolean);
    offered?.click();
    return offered && "tapped";
}"""


@pytest.fixture
def site():
    with Server(env={"MESA_BOT_PACE": "0"}) as running:
        yield running


@pytest.mark.journey
def test_one_click_from_the_front_page_to_a_finished_round_against_the_bot(new_page, site):
    page = new_page(server=site, reduced_motion="reduce")
    page.add_init_script(
        "{ const real = setTimeout; setTimeout = (run, ms) => real(run, ms < 4000 ? ms / 10 : ms); }"
    )
    page.goto("/")
    page.click("button[name=game][value=uno]")
    expect(page.locator(".uno-pile")).to_have_attribute("aria-disabled", "false")

    page.click("#hint")
    expect(page.locator("#status-text")).to_contain_text("Dica:")
    page.click(".card-table [data-hint]")

    for _ in range(1000):
        if page.wait_for_function(NEXT, polling=50, timeout=60_000).json_value() == "finished":
            break
    expect(page.locator("#result")).to_be_visible()
    match = page.request.get(f"/api/v1/matches/{page.url.split('/')[-2]}/").json()
    assert (match["rules"], match["outcome"]["reason"]) == ("digital", "went_out")
    assert sorted((player["bot"], player["guest"]) for player in match["players"]) == [
        (False, True),
        (True, False),
    ]
