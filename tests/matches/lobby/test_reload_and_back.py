"""Reload, Back, a second tab and a second tap, in a real browser."""

import re

from playwright.sync_api import expect


def test_the_form_keeps_its_terms_through_other_games_and_a_reload(new_page, register):
    page = register(new_page(locale="en"), "indecisa")
    page.goto("/new/?game=chess")
    page.get_by_label("A player, by name").check()
    page.locator("[name=live][value='3+2']").check()
    for box in ("rated", "private"):
        page.locator(f"[name={box}]").check()
    for game, key in (("UNO", "uno"), ("Damas", "draughts")):
        page.locator(".game-choice").get_by_role("link", name=game).click()
        page.wait_for_url(re.compile(f"game={key}"))
    page.locator("[name=rules][value=house]").check()
    page.reload()
    for chosen in ("[name=rated]", "[name=private]", "[name=live][value='3+2']", "[name=rules][value=house]"):
        expect(page.locator(chosen)).to_be_checked()


def test_the_newer_of_two_tabs_seeks_and_the_older_says_so(new_page, register):
    older = register(new_page(locale="en", allow=["status of 409"]), "duas_abas")
    older.goto("/pair/draughts/3m2/")
    expect(older.locator("#seek-detail")).to_contain_text("0:0")
    newer = older.context.new_page()
    newer.goto("/pair/draughts/10m0/")
    expect(older.get_by_role("button", name="Look again here")).to_be_visible()
    older.close()
    expect(newer.locator("#seek-detail")).to_contain_text(re.compile(r"0:(0[3-9]|[1-5])"), timeout=20_000)
    newer.get_by_role("link", name="Cancel").click()


def test_a_second_tap_on_sign_up_ends_signed_in(new_page):
    page = new_page(locale="en")
    page.goto("/accounts/signup/")
    page.get_by_label("Player name").fill("dois_toques")
    page.locator("[name=password1]").fill("zap-e-copas-juntos")
    page.locator("main form").evaluate("(form) => { form.submit(); setTimeout(() => form.submit(), 15); }")
    expect(page.locator("[name=password1]")).to_have_count(0, timeout=20_000)
    page.wait_for_load_state()
    assert page.goto("/accounts/").url.endswith("/accounts/")


def test_an_import_survives_a_reload_at_each_step(new_page):
    page = new_page(locale="en")
    page.goto("/import/")
    page.fill("#import-text", "1. ♘f3 ♞f6 *\n1. c3-d4 *")
    page.locator("#import-form button").click()
    expect(page.locator(".import-row")).to_have_count(2)
    page.reload()
    page.locator(".import-row").first.click()
    page.locator("[data-step=last]").click()
    expect(page.locator("[data-moves] [aria-current]")).to_have_text("Nf6")
    page.reload()
    expect(page.locator("[data-moves] [aria-current]")).to_have_text("Nf6")
    page.go_back()
    expect(page.locator(".import-row").first).to_be_visible()
    page.go_back()
    expect(page.locator("#import-text")).to_have_value("1. ♘f3 ♞f6 *\n1. c3-d4 *")
