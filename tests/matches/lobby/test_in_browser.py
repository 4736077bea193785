import re

from playwright.sync_api import expect

OPEN = re.compile(r"/m/\w+/$")


def test_the_form_shows_the_fields_that_matter(new_page, register):
    page = register(new_page(locale="en"), "formulário")
    page.goto("/new/")
    page.get_by_label("A player, by name").check()
    page.get_by_label("Their name").fill("ninguém")
    page.get_by_role("link", name="UNO").click()
    page.wait_for_url(re.compile("game=uno"))
    expect(page.get_by_text("Fill some seats with bots")).to_be_hidden()
    page.get_by_label("3", exact=True).check()
    page.get_by_text("Fill some seats with bots").click()
    page.get_by_label("Seat 3").select_option("1")
    expect(page.get_by_label("Seat 4")).to_be_hidden()
    page.locator("[name=rules][value=official]").check()
    expect(page.get_by_text("Adjust the rules: Digital")).to_be_hidden()
    expect(page.get_by_text("Adjust the rules: Official")).to_be_visible()
    expect(page.get_by_label("Their name")).to_have_value("ninguém")
    expect(page.get_by_role("button", name="Send the invitation")).to_be_visible()


def test_the_lobby_the_inbox_and_the_count_update_by_themselves(new_page, register):
    host, other = register(new_page(), "anfitriã"), register(new_page(), "vizinho")

    def open_table(query, *choices):
        host.goto(f"/new/?{query}")
        for choice in choices:
            host.get_by_label(choice).check()
        host.locator(".new-table-submit button").click()
        host.wait_for_url(OPEN)
        return host.url.split("/")[-2]

    other.goto("/")
    first = open_table("game=chess", "Por correspondência", "7 dias")
    sit = other.locator(f"#table-sit-{first}")
    sit.focus()
    invitation = open_table("game=uno&opponent=vizinho&pace=none")
    second = open_table("game=draughts")
    expect(other.locator(f"#table-{second}")).to_be_visible()
    expect(sit).to_be_focused()
    expect(other.locator(f"#match-{invitation}")).to_have_text("Convite de anfitriã")
    expect(other).to_have_title("(1) Mesa Aberta")
    expect(other.locator("[role=status] #lists-news")).to_have_text("Convites: Convite de anfitriã.")
    other.evaluate("scrollTo(0, 0), dispatchEvent(new Event('offline'))")
    expect(other.locator("#lists-offline")).to_be_in_viewport()
    other.evaluate("dispatchEvent(new Event('online'))")
    expect(other.locator("#lists-offline")).to_be_hidden()

    host.goto("/")
    for table in (first, second):
        host.locator(f"#match-leave-{table}").click()
        expect(other.locator(f"#table-{table}")).to_have_count(0)
    expect(other.locator("#open-tables")).to_be_focused()
    expect(host.locator(".site-messages")).to_be_focused()

    other.get_by_role("button", name="Aceitar").click()
    other.wait_for_url(OPEN)
    kept = other.evaluate("id => JSON.parse(localStorage['mesa.deal.' + id])", invitation)
    shuffle = other.request.get(f"/api/v1/matches/{invitation}/").json()["shuffle"]
    assert kept["commitment"] == shuffle["commitment"]
    assert kept["cut"] in shuffle["cuts"]
