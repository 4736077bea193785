"""Four guests with nicknames play two UNO matches under family rules, from one link."""

from playwright.sync_api import expect

from tests.support.accessibility import violations

PLAY_TO_THE_END = """
from config.demo import selfplay
from matches import store
table = store.load({match_id!r})
while not table.over:
    table = selfplay.step(table)
"""


def sit(page, link, nickname=None):
    page.goto(link)
    if nickname:
        page.get_by_label("Como a gente te chama?").fill(nickname)
        page.get_by_role("radio", name="Vovó").check()
        page.click("#room-guest button")
    else:
        page.click("#join")
    expect(page.locator(".room-seats [data-presence=joined]", has_text="você")).to_be_visible()


def start_and_finish(server, host, pages):
    """The host starts, and bots then play every hand: other tests play the rules through the page."""
    host.get_by_role("button", name="Começar com quem está aqui (4)").click()
    for page in pages:
        expect(page.locator(".hand-card").first).to_be_visible()
        expect(page.locator("#table-terms")).to_contain_text("4 jogadores")
    server.python(PLAY_TO_THE_END.format(match_id=host.url.split("/")[-2]))
    for page in pages:
        page.reload()
        expect(page.locator("#result")).to_be_visible()


def test_a_guest_who_sat_down_on_this_page_is_offered_an_account(new_page, card_host):
    route = f"matches/{card_host.post('matches/', {'game': 'uno', 'seats': 2, 'private': True})['id']}/"
    page = new_page(reduced_motion="reduce")
    page.goto(route.replace("matches", "/m"))
    page.click("#room-guest button")
    expect(page.locator(".hand-card").first).to_be_visible()
    card_host.post(f"{route}actions/", {"seq": card_host.get(route)["seq"], "action": "resign"})
    expect(page.get_by_role("link", name="Guarde esta partida")).to_be_visible()


def test_two_matches_from_one_link(new_page, server):
    host, *others = pages = [new_page(reduced_motion="reduce") for _ in range(4)]
    host.goto("/new/?game=uno&who=link&seats=6&rules=table&table-seven_zero=True&table-same_number=True")
    host.get_by_label("Como a gente te chama?").fill("Vó Lia")
    host.get_by_role("radio", name="Tranças").check()
    host.get_by_role("button", name="Abrir a mesa").click()
    link = host.input_value("#room-link")
    for page, nickname in zip(others, ["Zé", "Zé", "<b>Bia</b>"], strict=True):
        sit(page, link, nickname)
    expect(host.locator(".room-name strong")).to_contain_text(["~Vó Lia", "~Zé", "~Zé", "~<b>Bia</b>"])
    expect(others[0].get_by_role("img", name="QR")).to_be_in_viewport(ratio=1)
    host.get_by_text("Arrumar a mesa").click()
    assert violations(host) == []
    start_and_finish(server, host, pages)

    host.get_by_role("button", name="Outra, com quem vier").click()
    expect(host.locator(".room-tally .badge")).to_have_count(4)
    assert host.input_value("#room-link") == link != host.url
    for page in others:
        page.get_by_role("button", name="Ir para a próxima mesa").click()
        page.wait_for_url(host.url)
    others[0].go_back()
    others[0].get_by_role("button", name="Ir para a próxima mesa").click()
    others[0].wait_for_url(host.url)
    start_and_finish(server, host, pages)
    expect(host.locator("#series-score")).to_contain_text("Placar da noite")
    others[0].goto(link)
    assert others[0].url == host.url
