import re

import pytest
from playwright.sync_api import expect

from games.engines import GAMES
from games.learning.lessons import LESSONS
from games.learning.replay import Attempt
from tests.support.accessibility import violations

OVERFLOW = """[document.documentElement, coach, said].some(
    (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)"""


def tap(page, action):
    """Does an action as a finger would."""
    verb, *details = action.split(":")
    if squares := re.findall("[a-h][1-8]", verb):
        for square in squares:
            page.click(f"[data-square={square}]")
        if action.endswith("q"):
            page.locator(".promotion button").first.click()
    elif details:
        if verb == "cover":
            page.click(".choice[data-key=cover]")
        page.locator(f".hand-card[data-card='{details[0]}']").last.click()
        if details[1:]:
            page.click(f".uno-colours [data-colour={details[1]}]")
    else:
        page.click(".uno-pile" if verb == "draw" else f".choice[data-key$={verb}]")


def reach(page, phase):
    expect(page.locator("#lesson")).to_have_attribute("data-phase", phase)


@pytest.mark.parametrize(
    "game", [pytest.param(game, marks=() if game == "uno" else pytest.mark.slow) for game in LESSONS]
)
def test_a_lesson_is_completed_on_a_phone_and_leads_to_the_easy_bot(new_page, game):
    page = new_page(reduced_motion="reduce")
    # The pauses are for people. Here they run ten times faster.
    page.add_init_script("{ const real = setTimeout; setTimeout = (run, ms) => real(run, ms / 10); }")
    page.goto("/learn/")
    page.click(f"a[href='/learn/{game}/lesson/']")
    for step in LESSONS[game].steps:
        actions = []
        for _ in step.tasks:
            reach(page, "asking")
            assert not page.evaluate(OVERFLOW), step.key
            actions.append(Attempt(step, actions).as_json()["hint"])
            goal = page.text_content("#goal")
            tap(page, actions[-1])
            expect(page.locator("#goal")).not_to_have_text(goal)
        reach(page, "solved")
        assert not page.evaluate(OVERFLOW), step.key
        page.keyboard.press("Enter")
    expect(page.locator("#finish li")).to_have_count(len(LESSONS[game].tips))
    page.get_by_role("button", name="Jogar com o robô fácil").click()
    page.wait_for_url("**/m/*/")
    match = page.request.get(f"/api/v1/matches/{page.url.split('/')[-2]}/").json()
    assert (match["game"], {p["level"] for p in match["players"] if p["bot"]}) == (game, {1})


def test_wrong_tries_a_hint_a_lost_connection_and_the_keyboard(new_page):
    page = new_page(locale="en", allow=["ERR_FAILED"])
    page.goto("/learn/chess/lesson/#pawn")
    reach(page, "asking")
    said = page.locator("#said")
    tap(page, "e2h5")
    expect(said).to_contain_text("cannot go there")
    tap(page, "e2e3")
    expect(said).to_contain_text("This time, try two")
    expect(page.locator("[data-square=e2] [data-piece=white-pawn]")).to_be_visible()
    page.click("#hint")
    expect(page.locator("[data-square=e4]")).to_have_attribute("data-hint", "")

    page.route("**/steps/**", lambda route: route.abort(), times=1)
    tap(page, "e2e4")
    expect(said).to_contain_text("did not answer")
    page.focus("[data-square=e2]")
    for key in ("Enter", "ArrowUp", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("[aria-live=polite]")).to_contain_text("go to e5")
    page.press("#open-typing", "Enter")
    page.keyboard.type("e5\n")
    expect(page.locator("#continue")).to_be_focused()
    assert violations(page) == []

    page.route("**/steps/**", lambda route: route.abort())
    page.keyboard.press("Enter")
    expect(page.locator("#retry")).to_be_visible()
    page.unroute("**/steps/**")
    page.click("#retry")
    reach(page, "asking")
    assert page.url.endswith("#capture")


def test_the_rules_pages_draw_every_picture_and_put_it_in_words(new_page):
    page = new_page()
    for game in GAMES:
        page.goto(f"/learn/{game}/")
        expect(page.locator("[data-picture]:not(:has(svg, [data-piece]))")).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    expect(page.get_by_role("img", name=re.compile("^5 vermelho: 8 vermelho, .*; 7 verde.$"))).to_be_visible()
    assert violations(page) == []
