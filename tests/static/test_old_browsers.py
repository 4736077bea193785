"""Chromium with what Safari 15 and Chrome 90 lack taken away, and pages whose scripts do not start."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.duels import move
from tests.support.engines import until

STYLES = Path(__file__).parents[2] / "static/css"
NEWER_SCRIPT = """
  delete Array.prototype.at; delete String.prototype.at; delete Array.prototype.findLast;
  for (const name of ["reportError", "structuredClone"]) delete window[name];
  delete Object.hasOwn; delete AbortSignal.timeout; delete HTMLElement.prototype.inert;
  const supports = CSS.supports;
  CSS.supports = (...asked) => !/dvh|:has|container|focus-visible/.test(asked) && supports(...asked);
"""
NEWER_STYLE = re.compile(
    r"(?<=\d)(dvh|cq\w+)|(?<=:)has\b|container|color-mix|(?<=[ ;{])(translate|rotate|scale)(?=:)"
)
_BOXES = "all => all.map((part) => Object.values(part.getBoundingClientRect().toJSON()).map(Math.round))"


def as_in_2021(page):
    def misspell_what_is_newer(route):
        response = route.fetch()
        route.fulfill(response=response, body=NEWER_STYLE.sub("unknown", response.text()))

    page.add_init_script(NEWER_SCRIPT)
    page.route("**/*.css", misspell_what_is_newer)


def boxes(page, selector):
    found = page.locator(selector).evaluate_all(_BOXES)
    assert found
    return found


@pytest.mark.parametrize(
    ("game", "terms", "parts"),
    [
        ("chess", {}, ".board, .table-seat, #toolbar"),
        ("truco", {"seats": 2}, ".hand-card, .card-seat, .truco-vira .truco-card, .choice, #toolbar"),
        ("uno", {"seats": 2}, ".hand, .card-seat, .uno-pile, .uno-discards, .uno-pile-label, #toolbar"),
    ],
)
def test_a_table_is_laid_out_as_in_a_new_browser(duel, game, terms, parts):
    match = duel(game, **terms)
    old, new = (match.page(0, before=age) for age in (as_in_2021, None))
    assert old.evaluate("getComputedStyle(document.querySelector('#game')).containerType") == "normal"
    for width, height in [(360, 560), (740, 280)]:
        for page in (old, new):
            page.wait_for_selector("#quit")
            page.set_viewport_size({"width": width, "height": height})
        until(lambda: boxes(old, parts) == boxes(new, parts), "the same layout", patience=20)
    expect(old.locator("#page-trouble")).to_have_count(0)


def test_a_game_is_played_to_its_result(duel):
    match = duel("chess", position="7k/8/6K1/8/8/8/8/R7 w - - 0 1")
    page = match.page(0, before=as_in_2021)
    move(page, "a1", "a8")
    expect(page.locator("#rematch-yes")).to_be_in_viewport(ratio=1)
    expect(page.locator("#result-title")).to_have_text("You won!")


def test_quick_pairing_looks_for_players(people, new_page):
    page = new_page(storage_state=people[0].cookies)
    as_in_2021(page)
    page.goto("/lobby/")
    page.locator(".pools a").first.click()
    expect(page.locator("#seek-detail")).to_contain_text("0:0")


def test_generated_text_has_a_form_for_browsers_that_know_no_alternative_text():
    """Safari before 17.4 drops all of `content: "★" / ""`, and ESLint cannot see it."""
    pattern = re.compile(r'(content: [^;]+;\s*)?content: [^;]+ / "";')
    found = [(file.name, use) for file in STYLES.rglob("*.css") for use in pattern.finditer(file.read_text())]
    assert found
    assert [(name, use[0]) for name, use in found if not use[1]] == []


@pytest.mark.parametrize(
    ("script", "answer"),
    [
        ("table/main.js", None),
        ("games/chess.js", None),
        ("table/moves.js", "export const ("),
        ("board/grid.js", "export const Grid = null.grid;"),
    ],
)
def test_a_table_whose_scripts_fail_says_so_and_reloads(duel, new_page, script, answer):
    def spoil(route):
        route.fulfill(body=answer, content_type="text/javascript") if answer else route.abort()

    page = new_page(allow=["."], service_workers="block")
    page.route(f"**/js/{script}", spoil)
    page.goto(duel("chess").url)
    expect(page.get_by_role("alert")).to_contain_text("Parte desta página não carregou")
    page.unroute_all()
    page.get_by_role("button", name="Recarregar").click()
    expect(page.locator("[data-piece]")).to_have_count(32)
    expect(page.locator("#page-trouble, #table-loading")).to_have_count(0)


def test_a_table_whose_scripts_never_come_offers_a_reload(duel, new_page):
    page = new_page()
    page.route("**/js/games/chess.js", lambda route: None)
    page.goto(duel("chess").url, wait_until="commit")
    expect(page.get_by_text("Arrumando a mesa…")).to_be_visible()
    page.evaluate(
        "document.getAnimations().filter((a) => a.animationName === 'belatedly').map((a) => a.finish())"
    )
    expect(page.get_by_role("link", name="Demorou? Recarregue")).to_be_visible()


def test_an_older_browser_is_told_plainly_and_another_script_s_fault_is_not_ours(new_page):
    old, new = new_page(), new_page(allow=["extension"])
    old.add_init_script("CSS.supports = () => false")
    for page in (old, new):
        page.goto("/")
    expect(old.get_by_role("alert")).to_contain_text("antigo demais")
    old.get_by_role("button", name="Fechar").click()
    expect(old.locator("#page-trouble")).to_be_hidden()

    new.evaluate("reportError(new TypeError('an extension'))")
    expect(new.locator("#page-trouble")).to_have_count(0)
