"""A family's evening of UNO: guests with nicknames, their own rules, and one link."""

from playwright.sync_api import expect

from tests.matches.lobby.rematch.test_company_in_browser import TABLE, resign


def test_four_guests_play_two_matches_from_one_link(new_page):
    def arrive(address, nickname):
        page = new_page(locale="en", reduced_motion="reduce")
        page.goto(address)
        page.fill("#nickname", nickname)
        page.press("#nickname", "Enter")
        expect(page.locator("#room-seats li[data-presence=joined]", has_text=f"~{nickname}")).to_be_visible()
        return page

    def won_by_the_first(winner, *others):
        winner.get_by_role("button", name=f"Start with the {1 + len(others)} who are here").click()
        for page in others:
            page.wait_for_selector("#table[data-status=playing][data-ready]")
            resign(page)
        winner.wait_for_selector("#table[data-status=finished]")

    lia = arrive("/new/?game=uno&who=link&seats=8&rules=official&official-seven_zero=True", "Vó Lia")
    link = lia.locator("#room-link").input_value()
    beto, cris = arrive(link, "Beto"), arrive(link, "Cris")
    lia.get_by_text("Arrange the table").click()
    lia.select_option("#seat-count", "5")
    lia.click("#resize")
    expect(beto.locator("#room-terms")).to_contain_text("5 players")
    won_by_the_first(lia, beto, cris)
    expect(beto.locator("#table-terms")).to_contain_text("3 players")

    lia.get_by_role("button", name="Another, with whoever comes").click()
    for page in (beto, cris):
        page.get_by_role("button", name="Go to the next table").click()
    for page in (lia, beto, cris):
        page.wait_for_url(lambda url: TABLE.search(url) and url != link)
    duda = arrive(link, "Duda")
    expect(duda.locator(".room-tally")).to_contain_text("~Vó Lia 1")
    expect(duda.locator("#room-terms")).to_contain_text("Changed options")
    expect(lia.locator("#room-link")).to_have_value(link)
    won_by_the_first(lia, beto, cris, duda)
    expect(duda.locator("#series-score")).to_contain_text("Tonight: ~Vó Lia 2")
